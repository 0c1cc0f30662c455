find_package(Qt6 REQUIRED COMPONENTS Concurrent)
set(QT_QML_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/qml")
include("${PROJECT_SOURCE_DIR}/cmake/EditorFolder.cmake")

roomwright_editor_folder(ui LIBRARIES roomwright_render Qt6::Quick Qt6::Svg)
roomwright_editor_folder(document LIBRARIES roomwright_store Qt6::Concurrent)
roomwright_editor_folder(viewport USES ui document OPTIMISED)



# It has no window, and the command line uses it too.
file(GLOB sources CONFIGURE_DEPENDS scripting/*.cpp)
roomwright_library(roomwright_editor_scripting
    SOURCES ${sources}
    PUBLIC roomwright_exporters roomwright_issues
    PRIVATE roomwright_importers roomwright_render roomwright_runtime)
target_include_directories(roomwright_editor_scripting SYSTEM PRIVATE ${lua_INCLUDE_DIRS})

roomwright_editor_folder(api USES ui document viewport scripting)

set(base ui document viewport api)
roomwright_precompile(roomwright_feature_headers
    LIBRARIES Qt6::Quick
    HEADERS <QGuiApplication> <QPainter> "${CMAKE_CURRENT_SOURCE_DIR}/api/registrar.h")
roomwright_editor_folder(shell USES ${base} LIBRARIES Qt6::QuickControls2 PRECOMPILED roomwright_feature_headers)

file(GLOB features CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" features/*)
foreach(feature IN LISTS features)
    roomwright_editor_folder(${feature}
        USES ${base} scripting
        LIBRARIES roomwright_database roomwright_devices roomwright_exporters roomwright_importers roomwright_issues roomwright_runtime
                  roomwright_samples roomwright_tiled
        PRECOMPILED roomwright_feature_headers)
endforeach()

if(TARGET roomwright_editor_export)
    target_link_libraries(roomwright_editor_export PRIVATE ${httplib_LINK_LIBRARIES})
    # Its header must be read with the macros that its library was built with, which the precompiled headers were not.
    set_source_files_properties(features/export/browser_server.cpp PROPERTIES
        COMPILE_OPTIONS "${httplib_CFLAGS_OTHER}" SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)
endif()

list(TRANSFORM features REPLACE "features/" "roomwright_editor_")
roomwright_library(roomwright_editor QUICK_TO_BUILD
    SOURCES features.cpp player_window.cpp
    PUBLIC roomwright_editor_shell ${features}
    PRECOMPILED roomwright_feature_headers)

file(GLOB icons CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/icons/*.svg")
qt_add_resources(roomwright_editor_ui icons PREFIX /icons BASE "${PROJECT_SOURCE_DIR}/resources/icons" FILES ${icons})

if(TARGET roomwright_editor_help)
    file(GLOB manual CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/*.md" "${PROJECT_SOURCE_DIR}/docs/images/*")
    qt_add_resources(roomwright_editor_help manual PREFIX /manual BASE "${PROJECT_SOURCE_DIR}/docs" FILES ${manual})
    target_compile_definitions(roomwright_editor_help PRIVATE ROOMWRIGHT_VERSION="${PROJECT_VERSION}")
endif()
