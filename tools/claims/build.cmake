foxgeese_embed(foxgeese_tools claim_files ${PROJECT_SOURCE_DIR}/data/claims/balance.toml)
