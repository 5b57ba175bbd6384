include(web/bundle.cmake)
set(bundled ${CMAKE_CURRENT_BINARY_DIR}/report)
foxgeese_bundle(${bundled}/report.js ${CMAKE_CURRENT_LIST_DIR}/page/main.ts)
foxgeese_bundle(${bundled}/report.css ${CMAKE_CURRENT_LIST_DIR}/page/style.css)
foxgeese_embed(foxgeese_tools report_files
  ${CMAKE_CURRENT_LIST_DIR}/page/report.html ${bundled}/report.css ${bundled}/report.js)
