# Where the loadable library goes: into the package that pip or npm is building, or into a prefix and
# from there into CPack's packages.
if(SKBUILD)
  set(FROGJUMP_PACKAGE_DIR frogjump)
endif()
if(FROGJUMP_PACKAGE_DIR)
  # A host such as conda's Python has a C++ library of its own, and a process or a bundle holds only
  # one. So the package brings what it needs, if this system can link it in.
  if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    include(CheckLinkerFlag)
    check_linker_flag(CXX "-static-libstdc++;-static-libgcc" FROGJUMP_STATIC_RUNTIME)
    if(FROGJUMP_STATIC_RUNTIME)
      target_link_options(frogjump PRIVATE -static-libstdc++ -static-libgcc)
    endif()
  endif()
  install(FILES "$<TARGET_FILE:frogjump>" DESTINATION "${FROGJUMP_PACKAGE_DIR}")
  return()
endif()

include(GNUInstallDirs)
install(TARGETS frogjump LIBRARY RUNTIME)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  # A bare `.load frogjump` finds /usr/local/lib only through the loader's cache. ldconfig reads only
  # files named lib*, and lists each under its SONAME, which here is frogjump.so.
  set(alias "${CMAKE_CURRENT_BINARY_DIR}/libfrogjump.so")
  file(CREATE_LINK frogjump.so "${alias}" SYMBOLIC)
  install(FILES "${alias}" TYPE LIB)
  install(CODE [[
    if("$ENV{DESTDIR}" STREQUAL "" AND CMAKE_INSTALL_PREFIX MATCHES "^/usr(/local)?/?$")
      execute_process(COMMAND /sbin/ldconfig RESULT_VARIABLE failed)
      if(failed)
        message(WARNING "Run ldconfig as root, so that `.load frogjump` finds the library")
      endif()
    endif()
  ]])
endif()

set(CPACK_PACKAGE_CONTACT "The frogjump maintainers")
set(CPACK_PACKAGE_VENDOR "${CPACK_PACKAGE_CONTACT}")
set(CPACK_PACKAGE_DESCRIPTION "Solves, checks, draws and generates puzzles stored in SQLite.")
set(CPACK_PACKAGE_FILE_NAME
  "frogjump-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION database)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "sqlite3 (>= 3.31.0)")
include(CPack)
