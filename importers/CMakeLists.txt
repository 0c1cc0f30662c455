roomwright_library(roomwright_importers
    SOURCES
        import.cpp import_job.cpp
        tiled/collision.cpp tiled/layer_data.cpp tiled/tmx_layers.cpp tiled/tmx_map.cpp tiled/tmx_objects.cpp
        tiled/tmx_properties.cpp tiled/tmx_tilesets.cpp tiled/world.cpp tiled/xml_file.cpp
    PUBLIC roomwright_store
    PRIVATE roomwright_render pugixml::pugixml PkgConfig::deflate PkgConfig::zstd
    PRECOMPILE <pugixml.hpp>)
