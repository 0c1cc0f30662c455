roomwright_library(roomwright_core
    SOURCES
        base/id.cpp base/parallel.cpp base/result.cpp base/text.cpp
        check/layout_references.cpp check/missing_files.cpp check/overlaps.cpp check/problems.cpp
        check/loose_attachments.cpp check/portal_targets.cpp check/room_references.cpp check/world_references.cpp
        edit/history.cpp edit/paint_edits.cpp edit/registry_edits.cpp edit/room_edits.cpp edit/site_edits.cpp
        edit/arrange_edits.cpp edit/portal_edits.cpp edit/room_resize.cpp edit/subject_edits.cpp edit/templates.cpp
        edit/anchor_edits.cpp edit/world_edits.cpp
        foreign/tiled_conventions.cpp
        geometry/shapes.cpp
        json/json.cpp json/json_fields.cpp json/json_scanner.cpp json/json_writer.cpp
        layout/scene.cpp layout/seams.cpp layout/site_json.cpp layout/site_layout.cpp layout/snapping.cpp
        layout/world_layout.cpp
        model/color.cpp model/layer.cpp model/names.cpp model/object.cpp model/project.cpp model/room.cpp
        model/tileset.cpp
        registry/bejson.cpp registry/cell_text.cpp registry/game_tables.cpp registry/manifest.cpp registry/portals.cpp
        registry/table.cpp
        resolve/resolved_room.cpp resolve/resolver.cpp resolve/terrain_types.cpp
    PUBLIC fmt::fmt glm::glm tl::expected Threads::Threads)

roomwright_library(roomwright_store
    SOURCES
        store/cell_rows.cpp store/common_fields.cpp store/file_batch.cpp store/files.cpp store/layer_json.cpp
        store/object_json.cpp store/project_folder.cpp store/room_file.cpp store/settings_file.cpp store/site_file.cpp
        store/tileset_file.cpp store/world_file.cpp
    PUBLIC roomwright_core)

roomwright_library(roomwright_render
    SOURCES render/compositor.cpp render/images.cpp render/object_shapes.cpp render/tile_art.cpp
    PUBLIC roomwright_core Qt6::Gui
    PRECOMPILE <QPainter>)
