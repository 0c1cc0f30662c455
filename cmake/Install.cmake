include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

# The programs, and what a desktop and a shell need to know of them.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME programs)
set(data "${CMAKE_INSTALL_DATADIR}")
install(TARGETS roomwright roomwright-editor)
install(FILES resources/desktop/roomwright.desktop DESTINATION "${data}/applications")
install(FILES resources/desktop/roomwright.xml DESTINATION "${data}/mime/packages")
install(FILES resources/icons/logo.svg DESTINATION "${data}/icons/hicolor/scalable/apps" RENAME roomwright.svg)
install(FILES "${PROJECT_BINARY_DIR}/reference/roomwright.bash" DESTINATION "${data}/bash-completion/completions" RENAME roomwright)
foreach(program roomwright roomwright-editor)
    install(FILES "${PROJECT_BINARY_DIR}/reference/roomwright.1.gz" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1" RENAME ${program}.1.gz)
endforeach()
install(DIRECTORY resources/kit resources/scripting resources/tools DESTINATION "${data}/roomwright")
install(DIRECTORY "${PROJECT_BINARY_DIR}/share/roomwright/web" DESTINATION "${data}/roomwright" OPTIONAL)
install(FILES README.md CONTRIBUTING.md DESTINATION "${data}/doc/roomwright")
install(DIRECTORY docs DESTINATION "${data}/doc/roomwright")
install(FILES LICENSE DESTINATION "${data}/doc/roomwright" RENAME copyright)

# The runtime, as a CMake package. An installed header is a promise, so only these and what they include are installed.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME runtime)
set(waiting
    core/store/project_folder.h runtime-preview/gameplay/start.h runtime-preview/plans/objectives.h runtime-preview/plans/plan.h
    runtime-preview/replay/frame_driver.h runtime-preview/replay/timeline.h runtime-preview/replay/playtest_run.h
    runtime-preview/presentation/draw_list.h runtime-preview/presentation/hud.h runtime-preview/presentation/sounds.h
    # These four forward to headers that have other names now.
    core/base/spelling.h core/geometry/window.h core/navigation/walkways.h runtime-preview/replay/trial.h)
set(headers)
while(waiting)
    list(POP_FRONT waiting header)
    if(header IN_LIST headers)
        continue()
    endif()
    list(APPEND headers ${header})
    get_filename_component(folder ${header} DIRECTORY)
    install(FILES ${header} DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/roomwright/${folder}")
    file(STRINGS ${header} includes REGEX "^#include \"")
    list(TRANSFORM includes REPLACE "^#include \"(.*)\"" "\\1")
    list(APPEND waiting ${includes})
endwhile()

foreach(part core store runtime)
    set_target_properties(roomwright_${part} PROPERTIES EXPORT_NAME ${part})
    add_library(Roomwright::${part} ALIAS roomwright_${part})
    install(TARGETS roomwright_${part} EXPORT Roomwright INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/roomwright")
endforeach()
target_compile_features(roomwright_core INTERFACE cxx_std_20)
target_compile_options(roomwright_core INTERFACE -ffp-contract=off)

set(package "${CMAKE_INSTALL_LIBDIR}/cmake/Roomwright")
write_basic_package_version_file(RoomwrightConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT Roomwright NAMESPACE Roomwright:: FILE RoomwrightTargets.cmake DESTINATION "${package}")
install(FILES cmake/RoomwrightConfig.cmake "${PROJECT_BINARY_DIR}/RoomwrightConfigVersion.cmake" DESTINATION "${package}")
install(DIRECTORY examples DESTINATION "${data}/doc/libroomwright-dev")
install(FILES LICENSE DESTINATION "${data}/doc/libroomwright-dev" RENAME copyright)
