find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(nlohmann_json REQUIRED)
find_package(rapidcheck REQUIRED)

roomwright_library(roomwright_test_support QUICK_TO_BUILD
    SOURCES support/allocations.cpp support/aseprite_files.cpp support/contents.cpp support/games.cpp support/judges.cpp support/linked_game.cpp
            support/random_edits.cpp support/readers.cpp support/scratch.cpp support/sketches.cpp
            support/suite.cpp
    PUBLIC roomwright_database roomwright_editor_scripting roomwright_exporters roomwright_importers roomwright_issues roomwright_render roomwright_runtime
           roomwright_samples Qt6::Test)

# It replaces new and delete, which must not be inlined into other code.
set_property(SOURCE support/allocations.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_definitions(roomwright_test_support PRIVATE
    ROOMWRIGHT_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures" ROOMWRIGHT_PROGRAM="$<TARGET_FILE:roomwright>")

# One executable for many suites. Each file named <suite>_test.cpp is a suite, and a test of its own to CTest.
function(roomwright_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;LIBRARIES;PRECOMPILE")
    list(TRANSFORM arg_FOLDERS APPEND /*.cpp)
    file(GLOB sources CONFIGURE_DEPENDS ${arg_FOLDERS})
    add_executable(${name} support/main.cpp ${sources})
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    target_link_libraries(${name} PRIVATE roomwright_test_support ${arg_LIBRARIES})
    if(arg_PRECOMPILE)
        target_precompile_headers(${name} PRIVATE <QTest> ${arg_PRECOMPILE})
    else()
        roomwright_group_by_folder(${name})
    endif()
    # Tests spend their time in the libraries, and compile in half the time unoptimised.
    target_compile_options(${name} PRIVATE -O0)
    add_dependencies(${name} roomwright)
    foreach(source IN LISTS sources)
        if(source MATCHES "([a-z0-9_]+)_test.cpp$")
            add_test(NAME ${CMAKE_MATCH_1} COMMAND ${name} ${CMAKE_MATCH_1})
        endif()
    endforeach()
endfunction()

roomwright_tests(roomwright-tests
    FOLDERS app core engines exporters importers runtime-preview
    LIBRARIES nlohmann_json::nlohmann_json pugixml::pugixml rapidcheck roomwright_devices sdl SQLiteCpp PkgConfig::deflate PkgConfig::zip PkgConfig::zstd)
add_library(roomwright_faults MODULE support/faults.cpp)
target_compile_options(roomwright_faults PRIVATE -fno-sanitize=all)
target_link_options(roomwright_faults PRIVATE -fno-sanitize=all)
add_dependencies(roomwright-tests roomwright_faults)
target_compile_definitions(roomwright-tests PRIVATE ROOMWRIGHT_FAULTS="$<TARGET_FILE:roomwright_faults>")

add_test(NAME installing COMMAND ${CMAKE_COMMAND} "-DBUILD=${PROJECT_BINARY_DIR}" "-DGENERATOR=${CMAKE_GENERATOR}"
    "-DCOMPILER=${CMAKE_CXX_COMPILER}" "-DFLAGS=${CMAKE_CXX_FLAGS}" -P "${CMAKE_CURRENT_SOURCE_DIR}/app/installing_test.cmake")

roomwright_tests(roomwright-ui-tests
    FOLDERS ui
    LIBRARIES roomwright_editor
    PRECOMPILE "${CMAKE_CURRENT_SOURCE_DIR}/ui/designer.h")

file(GLOB benchmarks CONFIGURE_DEPENDS benchmarks/*.cpp)
add_executable(roomwright-bench ${benchmarks})
roomwright_group_by_folder(roomwright-bench)
target_link_libraries(roomwright-bench PRIVATE
    nlohmann_json::nlohmann_json roomwright_test_support roomwright_editor)

# Compiled in every build, and made a program in those that have libFuzzer.
add_library(roomwright_fuzz_entry OBJECT fuzz/fuzz.cpp)
target_link_libraries(roomwright_fuzz_entry PUBLIC roomwright_test_support)
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    add_executable(roomwright-fuzz)
    target_link_libraries(roomwright-fuzz PRIVATE roomwright_fuzz_entry)
    target_link_options(roomwright-fuzz PRIVATE -fsanitize=fuzzer)
endif()
