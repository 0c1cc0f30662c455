file(GLOB commands CONFIGURE_DEPENDS commands/*.cpp)
roomwright_library(roomwright_commands QUICK_TO_BUILD
    SOURCES command.cpp command_line.cpp fonts.cpp git_repository.cpp table_files.cpp ${commands}
    PRIVATE roomwright_database roomwright_editor_scripting roomwright_exporters roomwright_importers roomwright_issues roomwright_render roomwright_runtime
            roomwright_samples CLI11::CLI11)
set_property(SOURCE command_line.cpp PROPERTY COMPILE_DEFINITIONS ROOMWRIGHT_VERSION="${PROJECT_VERSION}")
# Parsing arguments takes no time worth saving, and optimising CLI11 takes half a minute.
set_property(SOURCE command_line.cpp PROPERTY COMPILE_OPTIONS -O0)
set_source_files_properties(command_line.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(roomwright main.cpp)
target_link_libraries(roomwright PRIVATE roomwright_commands)
# A sanitizer brings an allocator of its own.
if(NOT CMAKE_CXX_FLAGS MATCHES "sanitize")
    target_link_libraries(roomwright PRIVATE PkgConfig::jemalloc)
endif()

add_executable(roomwright-editor editor_main.cpp)
target_link_libraries(roomwright-editor PRIVATE roomwright_editor)

# Only Emscripten links this, but it is compiled here too, for the warnings and the lint.
add_library(roomwright_web_api OBJECT web/page_api.cpp)
target_link_libraries(roomwright_web_api PRIVATE roomwright_runtime roomwright_store)

add_executable(roomwright-reference reference_main.cpp)
target_link_libraries(roomwright-reference PRIVATE roomwright_commands)
string(TIMESTAMP month "%Y-%m" UTC)
target_compile_definitions(roomwright-reference PRIVATE ROOMWRIGHT_VERSION="${PROJECT_VERSION}" ROOMWRIGHT_DATE="${month}")
set(reference "${PROJECT_BINARY_DIR}/reference")
add_custom_command(OUTPUT "${reference}/roomwright.1.gz" "${reference}/roomwright.bash"
    COMMAND roomwright-reference "${reference}"
    COMMAND gzip -9nf "${reference}/roomwright.1"
    DEPENDS roomwright-reference)
add_custom_target(reference ALL DEPENDS "${reference}/roomwright.1.gz")
