foxgeese_add_tests(explorer foxgeese_tools foxgeese::foxgeese)
add_dependencies(explorer_tests foxgeese)
