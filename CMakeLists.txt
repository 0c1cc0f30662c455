cmake_minimum_required(VERSION 3.25)
project(Roomwright VERSION 0.1.0 LANGUAGES CXX)

option(ROOMWRIGHT_WERROR "Treat compiler warnings as errors" OFF)
option(ROOMWRIGHT_TESTS "Build the tests and benchmarks" ON)

include(cmake/Compiler.cmake)
include(cmake/Dependencies.cmake)

add_subdirectory(core)
add_subdirectory(importers)
add_subdirectory(exporters)
add_subdirectory(runtime-preview)
add_subdirectory(editor)
add_subdirectory(app)
if(ROOMWRIGHT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
