# SQLite with frogjump built in, as sqlite.js for the page. SQLite3_INCLUDE_DIR must also hold sqlite3.c
# and series.c.
enable_language(C)

add_library(sqlite_with_frogjump STATIC
  "${SQLite3_INCLUDE_DIR}/sqlite3.c" "${SQLite3_INCLUDE_DIR}/series.c" built_in.cpp)
target_compile_options(sqlite_with_frogjump PRIVATE -Os -w)
target_compile_definitions(sqlite_with_frogjump PRIVATE
  SQLITE_CORE SQLITE_EXTRA_INIT=add_built_in_extensions SQLITE_TEMP_STORE=3 SQLITE_THREADSAFE=0
  # A user's file may need these. FTS4 brings FTS3.
  SQLITE_ENABLE_FTS4 SQLITE_ENABLE_FTS3_PARENTHESIS SQLITE_ENABLE_FTS5 SQLITE_ENABLE_MATH_FUNCTIONS
  SQLITE_ENABLE_RTREE)
target_link_libraries(sqlite_with_frogjump PUBLIC frogjump::static)

# What the files of src/database call.
set(exports malloc free file_size watch_file)
foreach(name
    bind_text changes column_blob column_bytes column_count column_name column_text column_type db_name
    errcode errmsg exec finalize get_autocommit malloc open prepare_v2 progress_handler set_authorizer step
    stmt_readonly total_changes wal_checkpoint_v2)
  list(APPEND exports sqlite3_${name})
endforeach()
list(TRANSFORM exports PREPEND _)
list(JOIN exports , exports)

add_executable(frogjump_wasm watched_file.cpp)
set_target_properties(frogjump_wasm PROPERTIES OUTPUT_NAME sqlite EXCLUDE_FROM_ALL ON)
target_link_libraries(frogjump_wasm PRIVATE sqlite_with_frogjump)
target_link_options(frogjump_wasm PRIVATE --no-entry
  -sALLOW_MEMORY_GROWTH -sALLOW_TABLE_GROWTH -sENVIRONMENT=worker -sEXPORTED_FUNCTIONS=${exports}
  -sEXPORTED_RUNTIME_METHODS=FS,HEAPU8,UTF8ToString,addFunction,getValue,stringToNewUTF8
  -sDYNAMIC_EXECUTION=0 -sMODULARIZE -sSINGLE_FILE -sSTACK_SIZE=2MB)
