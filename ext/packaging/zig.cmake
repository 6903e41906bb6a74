# Cross-compiles with the zig on the PATH. FROGJUMP_PLATFORM is a part's name, as release.sh takes it.
set(target_linux-x86_64 x86_64-linux-gnu.2.17)
set(target_linux-aarch64 aarch64-linux-gnu.2.17)
set(target_linux-musl-x86_64 x86_64-linux-musl)
set(target_windows-x86_64 x86_64-windows-gnu)
set(target_macos-aarch64 aarch64-macos.11.0)
set(target_macos-x86_64 x86_64-macos.11.0)
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES FROGJUMP_PLATFORM)

if(FROGJUMP_PLATFORM MATCHES "^windows")
  set(CMAKE_SYSTEM_NAME Windows)
elseif(FROGJUMP_PLATFORM MATCHES "^macos")
  set(CMAKE_SYSTEM_NAME Darwin)
  set(CMAKE_INSTALL_NAME_TOOL false) # CMake asks for one, though only an install would run it
  set(CMAKE_BUILD_WITH_INSTALL_NAME_DIR ON) # or the library would name the folder that it was built in
  set(CMAKE_INSTALL_NAME_DIR @rpath)
else()
  set(CMAKE_SYSTEM_NAME Linux)
endif()
string(REGEX MATCH "[^-]+$" CMAKE_SYSTEM_PROCESSOR "${FROGJUMP_PLATFORM}")

set(CMAKE_C_COMPILER zig cc -target ${target_${FROGJUMP_PLATFORM}})
set(CMAKE_CXX_COMPILER zig c++ -target ${target_${FROGJUMP_PLATFORM}})
set(CMAKE_LINK_DEPENDS_USE_LINKER OFF) # zig's linker writes no dependency file

# zig builds its C++ library again for each mix of these, so CMake's test programs get them too.
set(CMAKE_C_FLAGS_INIT "-O3 -fPIC -s")
set(CMAKE_CXX_FLAGS_INIT "${CMAKE_C_FLAGS_INIT}")
