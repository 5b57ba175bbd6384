# foxgeese_bundle(OUTPUT ENTRY)
#
# Bundles the TypeScript or CSS file ENTRY, and all that it imports, into the one file OUTPUT.
# esbuild is a native program, so the build needs no Node. Imports by name come from Debian's node-* packages.
find_program(ESBUILD esbuild REQUIRED)

function(foxgeese_bundle output entry)
  get_filename_component(entry ${entry} ABSOLUTE)
  get_filename_component(folder ${entry} DIRECTORY)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.ts ${folder}/*.css
       ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/explorer/*.ts)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -E env NODE_PATH=/usr/share/nodejs ${ESBUILD} ${entry} --bundle --minify
            --target=es2020 --tsconfig=${CMAKE_CURRENT_FUNCTION_LIST_DIR}/tsconfig.bundle.json --log-level=warning
            --outfile=${output}
    DEPENDS ${sources}
    VERBATIM)
endfunction()
