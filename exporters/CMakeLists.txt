# The schema is built in, so that an export can put it beside its files.
file(READ json/export.schema.json schema)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS json/export.schema.json)
file(CONFIGURE OUTPUT generated/export_schema.h
    CONTENT "inline constexpr char exportSchema[] = R\"json(@schema@)json\";" @ONLY)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
roomwright_library(roomwright_exporters
    SOURCES ${sources}
    PUBLIC roomwright_store
    PRIVATE roomwright_render roomwright_tiled PkgConfig::deflate ZLIB::ZLIB)
target_include_directories(roomwright_exporters PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/generated")
