# roomwright_editor_folder(<folder> [USES <folders>] [LIBRARIES ...] [PRECOMPILED <target>] [OPTIMISED])
#
# Makes a folder of editor/ the target roomwright_editor_<name>, and the QML module Roomwright.<Name>. It does not build
# if it includes or imports anything of the editor's but its own files and those of the folders that it USES.
function(roomwright_editor_folder folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "OPTIMISED" "PRECOMPILED" "USES;LIBRARIES")
    get_filename_component(name "${folder}" NAME)
    set(target roomwright_editor_${name})
    file(GLOB code CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    file(GLOB views CONFIGURE_DEPENDS ${folder}/*.qml)

    set(checker "${PROJECT_SOURCE_DIR}/cmake/CheckLayering.cmake")
    set(checked "${CMAKE_CURRENT_BINARY_DIR}/${name}.checked")
    list(JOIN arg_USES "," uses)
    add_custom_command(OUTPUT "${checked}"
        COMMAND ${CMAKE_COMMAND} "-DEDITOR=${CMAKE_CURRENT_SOURCE_DIR}" -DFOLDER=${folder} -DUSES=${uses} -P "${checker}"
        COMMAND ${CMAKE_COMMAND} -E touch "${checked}"
        DEPENDS ${code} ${views} "${checker}"
        COMMENT "Checking what editor/${folder} includes")

    list(TRANSFORM arg_USES PREPEND roomwright_editor_ OUTPUT_VARIABLE used)
    if(NOT arg_OPTIMISED)
        set(speed QUICK_TO_BUILD)
    endif()
    roomwright_library(${target} ${speed}
        SOURCES ${code} "${checked}"
        PUBLIC ${used} ${arg_LIBRARIES}
        PRECOMPILED ${arg_PRECOMPILED})
    # One batch takes in what moc and the QML type registrar write, too.
    set_target_properties(${target} PROPERTIES
        AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF UNITY_BUILD_MODE BATCH UNITY_BUILD_BATCH_SIZE 0)
    if(views OR name STREQUAL "viewport")
        roomwright_qml_module(${target} ${folder} "${views}" "${arg_USES}")
    endif()
endfunction()

function(roomwright_module_name folder result)
    get_filename_component(name "${folder}" NAME)
    string(SUBSTRING "${name}" 0 1 first)
    string(SUBSTRING "${name}" 1 -1 rest)
    string(TOUPPER "${first}" first)
    set(${result} "Roomwright.${first}${rest}" PARENT_SCOPE)
endfunction()

function(roomwright_qml_module target folder views uses)
    foreach(view IN LISTS views)
        get_filename_component(alias "${view}" NAME)
        set_property(SOURCE "${view}" PROPERTY QT_RESOURCE_ALIAS "${alias}")
        file(STRINGS "${view}" singleton REGEX "^pragma Singleton")
        if(singleton)
            set_property(SOURCE "${view}" PROPERTY QT_QML_SINGLETON_TYPE TRUE)
        endif()
    endforeach()
    set(dependencies QtQuick)
    list(REMOVE_ITEM uses document scripting)
    foreach(used IN LISTS uses)
        roomwright_module_name(${used} module)
        list(APPEND dependencies ${module})
    endforeach()
    roomwright_module_name(${folder} uri)
    # The code that registers QML types includes each header by its bare name.
    target_include_directories(${target} PRIVATE ${folder})
    # The QML is thin, and compiling it ahead of time would cost each build more than it saves each start.
    qt_add_qml_module(${target}
        URI ${uri}
        VERSION 1.0
        RESOURCE_PREFIX /qt/qml
        DEPENDENCIES ${dependencies}
        NO_PLUGIN NO_CACHEGEN
        QML_FILES ${views})
    # In an object file of its own, nothing would refer to it, and the linker would leave it out.
    set_property(SOURCE "${CMAKE_CURRENT_BINARY_DIR}/${target}_qmltyperegistrations.cpp"
        PROPERTY SKIP_UNITY_BUILD_INCLUSION OFF)
endfunction()
