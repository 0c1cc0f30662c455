file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
roomwright_library(roomwright_importers
    SOURCES ${sources}
    PUBLIC roomwright_store
    PRIVATE roomwright_database roomwright_exporters roomwright_render roomwright_tiled PkgConfig::deflate PkgConfig::zstd
            ZLIB::ZLIB)
