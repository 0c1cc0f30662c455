file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
roomwright_library(roomwright_importers
    SOURCES ${sources}
    PUBLIC roomwright_store
    PRIVATE roomwright_database roomwright_render Qt6::Svg pugixml::pugixml PkgConfig::deflate PkgConfig::zstd
    PRECOMPILE <pugixml.hpp>)
