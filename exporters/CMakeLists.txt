# The schema is built in, so that an export can put it beside its files.
file(READ json/export.schema.json schema)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS json/export.schema.json)
file(CONFIGURE OUTPUT generated/export_schema.h
    CONTENT "inline constexpr char exportSchema[] = R\"json(@schema@)json\";" @ONLY)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
roomwright_library(roomwright_exporters
    SOURCES ${sources}
    PUBLIC roomwright_store
    PRIVATE roomwright_render roomwright_runtime roomwright_tiled PkgConfig::deflate PkgConfig::isal PkgConfig::zip ZLIB::ZLIB)
file(GLOB engine_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/engines/*")
qt_add_resources(roomwright_exporters engines PREFIX /engines BASE "${PROJECT_SOURCE_DIR}/resources/engines" FILES ${engine_files})
target_include_directories(roomwright_exporters PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/generated")
