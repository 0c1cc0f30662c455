roomwright_library(roomwright_exporters
    SOURCES
        export.cpp
        atlas/atlas_export.cpp
        image/png_export.cpp playtests/junit.cpp
        json/json_export.cpp json/json_rooms.cpp
        tiled/tmx_export.cpp tiled/tmx_map.cpp tiled/tmx_objects.cpp tiled/tmx_tilesets.cpp tiled/xml_parts.cpp
    PUBLIC roomwright_store
    PRIVATE roomwright_render pugixml::pugixml
    PRECOMPILE <pugixml.hpp>)
