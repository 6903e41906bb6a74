# The loadable library calls SQLite through its host, so it needs the headers alone.
find_path(SQLite3_INCLUDE_DIR sqlite3ext.h REQUIRED)
find_package(SQLite3 QUIET)

function(frogjump_add_library name type)
  add_library(${name} ${type} frogjump.cpp functions.cpp pin.cpp values.cpp
    tables/list.cpp tables/memo.cpp tables/plan.cpp tables/vtab.cpp $<TARGET_OBJECTS:frogjump_core>)
  target_include_directories(${name} PUBLIC include PRIVATE "${PROJECT_SOURCE_DIR}")
  target_include_directories(${name} SYSTEM PUBLIC "${SQLite3_INCLUDE_DIR}")
  target_compile_definitions(${name} PRIVATE FROGJUMP_VERSION="${PROJECT_VERSION}")
endfunction()

# frogjump.so, for .load. It is SHARED and not MODULE because the installed copy needs a SONAME.
frogjump_add_library(frogjump SHARED)
set_target_properties(frogjump PROPERTIES
  PREFIX ""
  CXX_VISIBILITY_PRESET hidden
  LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}"
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_link_libraries(frogjump PRIVATE ${CMAKE_DL_LIBS})
if(WIN32)
  target_compile_definitions(frogjump PRIVATE "FROGJUMP_API=__declspec(dllexport)")
else()
  target_compile_definitions(frogjump PRIVATE "FROGJUMP_API=[[gnu::visibility(\"default\")]]")
endif()
if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
  set(exports "${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
  target_link_options(frogjump PRIVATE "LINKER:--version-script,${exports}")
  set_target_properties(frogjump PROPERTIES LINK_DEPENDS "${exports}")
endif()

# frogjump::static, for programs that link SQLite themselves. It is built when something needs it.
frogjump_add_library(frogjump_static STATIC)
add_library(frogjump::static ALIAS frogjump_static)
set_target_properties(frogjump_static PROPERTIES EXCLUDE_FROM_ALL ON)
target_compile_definitions(frogjump_static PRIVATE SQLITE_CORE)
# A project that enables only C links with the C compiler, which leaves out the C++ library.
target_link_libraries(frogjump_static INTERFACE
  "$<$<LINK_LANGUAGE:C>:${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES}>")
if(SQLite3_FOUND)
  target_link_libraries(frogjump_static PUBLIC ${SQLite3_LIBRARIES})
endif()

if(PROJECT_IS_TOP_LEVEL AND EMSCRIPTEN)
  add_subdirectory(page)
elseif(PROJECT_IS_TOP_LEVEL)
  include(packaging/install.cmake)
else()
  set_target_properties(frogjump PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
