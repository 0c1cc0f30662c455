set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
# An installed program goes on finding a Qt that is not the system's.
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)

# Fused multiply-add rounds differently from one processor to the next, and play must not.
add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers -ffp-contract=off
                    -fno-semantic-interposition)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 reports these inside its own std::string and std::variant when it optimises.
    add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()
if(ROOMWRIGHT_WERROR)
    add_compile_options(-Werror)
endif()

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}"
        "CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime" "${CCACHE}")
endif()
find_program(MOLD mold)
if(MOLD)
    add_link_options(-fuse-ld=mold)
endif()

set(ROOMWRIGHT_COMMON_HEADERS
    <algorithm> <filesystem> <functional> <map> <memory> <optional> <set> <span> <string> <variant> <vector>
    <fmt/core.h> <glm/vec2.hpp> <tl/expected.hpp>)

# roomwright_library(<name> SOURCES ... [PUBLIC <libraries>] [PRIVATE <libraries>] [PRECOMPILE <headers>])
function(roomwright_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;PUBLIC;PRIVATE;PRECOMPILE")
    add_library(${name} STATIC ${arg_SOURCES})
    target_include_directories(${name} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>")
    target_link_libraries(${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    target_precompile_headers(${name} PRIVATE ${ROOMWRIGHT_COMMON_HEADERS} ${arg_PRECOMPILE})
endfunction()
