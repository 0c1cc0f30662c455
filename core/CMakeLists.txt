roomwright_precompile(roomwright_model_headers HEADERS <glm/common.hpp> <glm/geometric.hpp> <mutex> <ranges> <thread> <unordered_map>
    "${PROJECT_SOURCE_DIR}/core/model/project.h")

set(folders base check edit foreign geometry json layout mesh model navigation picture pixels registry resolve terrain)
list(TRANSFORM folders APPEND /*.cpp)
file(GLOB sources CONFIGURE_DEPENDS ${folders})
roomwright_library(roomwright_core
    SOURCES ${sources}
    PUBLIC fmt::fmt glm::glm tl::expected Threads::Threads
    PRIVATE ICU::uc PkgConfig::tinygltf PkgConfig::utf8proc PkgConfig::xxhash)
# Its loops over rows of cells are worth vectorising.
set_property(SOURCE terrain/biome_sampler.cpp PROPERTY COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
set_source_files_properties(terrain/biome_sampler.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)

file(GLOB sources CONFIGURE_DEPENDS merge/*.cpp store/*.cpp)
roomwright_library(roomwright_store
    SOURCES ${sources}
    PUBLIC roomwright_core)

file(GLOB sources CONFIGURE_DEPENDS render/*.cpp)
roomwright_library(roomwright_render
    SOURCES ${sources}
    PUBLIC roomwright_core Qt6::Gui
    PRIVATE OpenGL::EGL OpenGL::OpenGL PkgConfig::deflate PkgConfig::spng pugixml::pugixml Qt6::Svg)

# Qt's headers for OpenGL and the system's cannot be read together.
set_property(SOURCE render/gl_context.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)

roomwright_library(roomwright_tiled
    SOURCES tiled/old_wang_sets.cpp tiled/wang_brush.cpp tiled/wang_sets.cpp
    PUBLIC roomwright_core pugixml::pugixml)

file(GLOB sources CONFIGURE_DEPENDS database/*.cpp)
roomwright_library(roomwright_database QUICK_TO_BUILD
    SOURCES ${sources}
    PUBLIC roomwright_store
    PRIVATE PkgConfig::zip Qt6::Core)

file(GLOB sources CONFIGURE_DEPENDS issues/*.cpp)
roomwright_library(roomwright_issues QUICK_TO_BUILD
    SOURCES ${sources}
    PUBLIC roomwright_store
    PRIVATE SQLiteCpp Qt6::Core)

set(samples "${PROJECT_SOURCE_DIR}/resources/samples")
file(GLOB_RECURSE sample_files CONFIGURE_DEPENDS "${samples}/*")
list(FILTER sample_files EXCLUDE REGEX "/samples/[a-z-]+/(\\.roomwright/|export/|issues\\.sqlite)")
roomwright_library(roomwright_samples QUICK_TO_BUILD
    SOURCES samples/kit.cpp samples/script_api.cpp samples/templates.cpp
    PUBLIC roomwright_store
    PRIVATE roomwright_issues Qt6::Core)
qt_add_resources(roomwright_samples samples PREFIX /samples BASE "${samples}" FILES ${sample_files})
set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB lua_files CONFIGURE_DEPENDS "${resources}/kit/*.lua" "${resources}/scripting/*.lua" "${resources}/tools/*.lua")
qt_add_resources(roomwright_samples scripting PREFIX / BASE "${resources}" FILES ${lua_files})

roomwright_library(roomwright_devices QUICK_TO_BUILD
    SOURCES devices/gamepad.cpp devices/speaker.cpp
    PUBLIC roomwright_core
    PRIVATE sdl)
