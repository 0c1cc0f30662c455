set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "Roomwright's developers <roomwright@localhost>" CACHE STRING "The maintainer of the packages")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "level and asset editor for 2D games")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)

set(CPACK_DEBIAN_PROGRAMS_PACKAGE_NAME roomwright)
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PROGRAMS_DESCRIPTION
    "Paint rooms, join them into worlds, keep a game's data in tables, play it in\nthe editor, check that it can be finished, and export it from a terminal.")
# Libraries are found from the programs. What Qt loads as it runs is not, and is listed with the other packages.
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_SHLIBDEPS ON)
file(READ tools/packages.txt listed)
string(REGEX MATCH "\\[run\\][^[]*" listed "${listed}")
string(REGEX REPLACE "\\[run\\]|#[^\n]*" "" listed "${listed}")
string(REGEX MATCHALL "[^ \n]+" listed "${listed}")
list(JOIN listed ", " CPACK_DEBIAN_PROGRAMS_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_SUGGESTS "git, qt6-image-formats-plugins, qt6-wayland")

set(CPACK_DEBIAN_RUNTIME_PACKAGE_NAME libroomwright-dev)
set(CPACK_DEBIAN_RUNTIME_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_RUNTIME_DESCRIPTION
    "The deterministic runtime and the project reader, as static libraries with\nheaders, a CMake package and an example.")
set(CPACK_DEBIAN_RUNTIME_PACKAGE_DEPENDS "libexpected-dev, libfmt-dev, libglm-dev, libicu-dev, libtinygltf-dev, libutf8proc-dev, libxxhash-dev, pkgconf")

include(CPack)
