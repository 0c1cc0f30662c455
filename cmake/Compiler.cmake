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
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # Letting the compiler use 512 MiB before it collects its garbage saves a tenth of its time.
    add_compile_options(--param=ggc-min-heapsize=524288)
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

# roomwright_precompile(<name> [LIBRARIES ...] [OPTIONS ...] HEADERS ...): headers compiled once for several targets.
function(roomwright_precompile name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LIBRARIES;HEADERS;OPTIONS")
    file(CONFIGURE OUTPUT "${name}.cpp" CONTENT "")
    add_library(${name} OBJECT "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp")
    target_include_directories(${name} PRIVATE "${PROJECT_SOURCE_DIR}")
    target_link_libraries(${name} PRIVATE fmt::fmt glm::glm tl::expected Threads::Threads ${arg_LIBRARIES})
    target_compile_options(${name} PRIVATE ${arg_OPTIONS})
    target_precompile_headers(${name} PRIVATE
        <algorithm> <filesystem> <functional> <map> <memory> <optional> <set> <span> <string> <variant> <vector>
        <fmt/core.h> <glm/vec2.hpp> <tl/expected.hpp> ${arg_HEADERS})
endfunction()

# The files of each folder are compiled as one, which halves the time of a build. So two files of one folder may not
# give the same name to things in their unnamed namespaces.
function(roomwright_group_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    foreach(source IN LISTS sources)
        get_filename_component(folder "${source}" ABSOLUTE)
        get_filename_component(folder "${folder}" DIRECTORY)
        get_filename_component(folder "${folder}" NAME)
        set_property(SOURCE "${source}" PROPERTY UNITY_GROUP "${folder}")
    endforeach()
endfunction()

# roomwright_library(<name> SOURCES ... [PUBLIC <libraries>] [PRIVATE <libraries>] [PRECOMPILED <target>] [QUICK_TO_BUILD])
# QUICK_TO_BUILD is for code that spends its time waiting for people, files or other libraries. It is optimised less.
function(roomwright_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "QUICK_TO_BUILD" "PRECOMPILED" "SOURCES;PUBLIC;PRIVATE")
    add_library(${name} STATIC ${arg_SOURCES})
    target_include_directories(${name} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>")
    target_link_libraries(${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    if(NOT arg_PRECOMPILED)
        set(arg_PRECOMPILED roomwright_model_headers)
    endif()
    target_precompile_headers(${name} REUSE_FROM ${arg_PRECOMPILED})
    if(arg_QUICK_TO_BUILD)
        target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:-O1>)
    endif()
    roomwright_group_by_folder(${name})
endfunction()
