set(folders actions canvas issues navigation pages palette panels play registry search session shell solver theme tools)
set(code)
foreach(folder IN LISTS folders)
    file(GLOB found CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    list(APPEND code ${found})
endforeach()
file(GLOB views CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */*.qml)
file(GLOB icons CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/icons/*.svg")

set(CMAKE_AUTOMOC ON)
roomwright_library(roomwright_editor
    SOURCES ${code}
    PUBLIC roomwright_issues roomwright_render roomwright_runtime roomwright_store Qt6::Quick
    PRIVATE roomwright_database roomwright_exporters roomwright_importers roomwright_samples Qt6::QuickControls2 Qt6::Svg)
# The code that registers QML types includes each header by its bare name.
target_include_directories(roomwright_editor PRIVATE ${folders})

set_source_files_properties(theme/Theme.qml PROPERTIES QT_QML_SINGLETON_TYPE TRUE)
# The QML is thin, and compiling it ahead of time would cost each build more than it saves each start.
qt_add_qml_module(roomwright_editor
    URI Roomwright
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/Roomwright"
    DEPENDENCIES QtQuick
    NO_CACHEGEN
    QML_FILES ${views})
qt_add_resources(roomwright_editor icons PREFIX /icons BASE "${PROJECT_SOURCE_DIR}/resources/icons" FILES ${icons})
set_target_properties(roomwright_editor PROPERTIES UNITY_BUILD OFF)
