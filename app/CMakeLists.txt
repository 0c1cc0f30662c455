file(GLOB commands CONFIGURE_DEPENDS commands/*.cpp)
roomwright_library(roomwright_commands
    SOURCES command.cpp command_line.cpp fonts.cpp table_files.cpp ${commands}
    PRIVATE roomwright_database roomwright_exporters roomwright_importers roomwright_issues roomwright_render roomwright_runtime CLI11::CLI11)
set_property(SOURCE command_line.cpp PROPERTY COMPILE_DEFINITIONS ROOMWRIGHT_VERSION="${PROJECT_VERSION}")
# Parsing arguments takes no time worth saving, and optimising CLI11 takes half a minute.
set_property(SOURCE command_line.cpp PROPERTY COMPILE_OPTIONS -O0)
set_property(SOURCE command_line.cpp PROPERTY SKIP_PRECOMPILE_HEADERS ON)

add_executable(roomwright main.cpp)
target_link_libraries(roomwright PRIVATE roomwright_commands)

add_executable(roomwright-editor editor_main.cpp)
target_link_libraries(roomwright-editor PRIVATE roomwright_editor roomwright_editorplugin)
