# The loadable library calls SQLite through its host, so it needs the headers alone.
find_path(SQLite3_INCLUDE_DIR sqlite3ext.h REQUIRED)

set(sources frogjump.cpp functions.cpp table.cpp tables.cpp values.cpp)

add_library(frogjump MODULE ${sources})
target_link_libraries(frogjump PRIVATE frogjump_core)
target_include_directories(frogjump SYSTEM PRIVATE "${SQLite3_INCLUDE_DIR}")
target_compile_definitions(frogjump PRIVATE FROGJUMP_VERSION="${PROJECT_VERSION}")
set_target_properties(frogjump PROPERTIES
  PREFIX ""
  LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_link_options(frogjump PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map"
  "LINKER:-z,nodelete")
