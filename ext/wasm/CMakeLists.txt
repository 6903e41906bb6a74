# SQLite with frogjump built in, as sqlite.js for the page. SQLite3_INCLUDE_DIR must hold sqlite3.c too.
enable_language(C)

add_library(sqlite_with_frogjump STATIC "${SQLite3_INCLUDE_DIR}/sqlite3.c")
target_compile_options(sqlite_with_frogjump PRIVATE -Os -w)
target_compile_definitions(sqlite_with_frogjump PRIVATE
  SQLITE_EXTRA_INIT=add_frogjump_to_every_connection
  SQLITE_ENABLE_FTS5 SQLITE_ENABLE_MATH_FUNCTIONS SQLITE_ENABLE_RTREE # a user's file may need them
  SQLITE_TEMP_STORE=3 SQLITE_THREADSAFE=0)
target_sources(sqlite_with_frogjump PRIVATE glue.cpp)
target_link_libraries(sqlite_with_frogjump PUBLIC frogjump::static)

# What page/sqlite.ts calls.
set(exports malloc free data_version)
foreach(name
    bind_text close_v2 column_blob column_bytes column_count column_name column_text column_type deserialize
    errmsg finalize free get_autocommit malloc open prepare_v2 serialize step)
  list(APPEND exports sqlite3_${name})
endforeach()
list(TRANSFORM exports PREPEND _)
list(JOIN exports , exports)

add_executable(frogjump_wasm glue.cpp) # CMake wants a source here. The library has it for the tests
set_target_properties(frogjump_wasm PROPERTIES OUTPUT_NAME sqlite EXCLUDE_FROM_ALL ON)
target_link_libraries(frogjump_wasm PRIVATE sqlite_with_frogjump)
target_link_options(frogjump_wasm PRIVATE --no-entry
  -sALLOW_MEMORY_GROWTH -sENVIRONMENT=worker -sEXPORTED_FUNCTIONS=${exports} -sEXPORTED_RUNTIME_METHODS=HEAPU8
  -sDYNAMIC_EXECUTION=0 -sMODULARIZE -sSINGLE_FILE -sSTACK_SIZE=2MB)
