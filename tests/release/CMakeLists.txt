# A project of its own, so that any toolchain of the release can build it with nothing else installed.
cmake_minimum_required(VERSION 3.21)
project(run_scripts C CXX)
set(SQLITE_DIR "" CACHE PATH "The folder of sqlite3.c")
set(BUILT_IN "" CACHE STRING "Libraries that hold SQLite and frogjump, to link in place of sqlite3.c")

add_executable(run_scripts main.cpp ../support/database.cpp ../support/script.cpp)
target_compile_features(run_scripts PRIVATE cxx_std_20)
target_include_directories(run_scripts PRIVATE ../.. "${SQLITE_DIR}")
if(BUILT_IN)
  target_link_libraries(run_scripts PRIVATE ${BUILT_IN})
else()
  target_sources(run_scripts PRIVATE "${SQLITE_DIR}/sqlite3.c")
  # Optimised, it would take most of a minute to compile.
  set_source_files_properties("${SQLITE_DIR}/sqlite3.c" PROPERTIES
    COMPILE_OPTIONS "-O0;-fno-sanitize=undefined;-w;-DSQLITE_THREADSAFE=0")
  target_link_libraries(run_scripts PRIVATE ${CMAKE_DL_LIBS})
endif()
