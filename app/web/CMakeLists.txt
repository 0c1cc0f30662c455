# The web player: the runtime and Lua as WebAssembly, and the page. It is a project of its own, for Emscripten, and
# tools/web.sh builds it.
cmake_minimum_required(VERSION 3.25)
project(RoomwrightWeb LANGUAGES C CXX)

set(LIBRARIES "" CACHE PATH "The sources of Lua and utf8proc, and a folder 'include' of the libraries that are only headers")
get_filename_component(root ../.. ABSOLUTE)
file(STRINGS "${root}/CMakeLists.txt" version REGEX "^project")
string(REGEX MATCH "[0-9.]+" version "${version}")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
add_compile_options(-O2 -ffp-contract=off -fwasm-exceptions)

file(GLOB lua "${LIBRARIES}/lua/src/l*.c")
list(FILTER lua EXCLUDE REGEX "/luac?\\.c$")
# As C++, so that its errors unwind the stack.
set_source_files_properties(${lua} PROPERTIES LANGUAGE CXX)
file(WRITE "${PROJECT_BINARY_DIR}/lua5.4-deb-multiarch.h" "#define DEB_HOST_MULTIARCH \"wasm\"\n") # Which Debian makes as it builds.
add_library(lua STATIC ${lua})
target_compile_options(lua PRIVATE -w -include "${CMAKE_CURRENT_SOURCE_DIR}/lua_changes.h")
target_include_directories(lua SYSTEM PUBLIC "${LIBRARIES}/lua/src" "${PROJECT_BINARY_DIR}")
add_library(utf8proc STATIC "${LIBRARIES}/utf8proc/utf8proc.c")
target_include_directories(utf8proc SYSTEM PUBLIC "${LIBRARIES}/utf8proc")

set(patterns
    core/base/* core/edit/* core/foreign/* core/geometry/* core/json/* core/layout/* core/mesh/* core/model/* core/navigation/* core/picture/*
    core/registry/* core/resolve/* core/terrain/* core/store/*_file core/store/*_json core/store/*_rows core/store/common_fields
    core/store/game_bundle runtime-preview/*/*)
list(TRANSFORM patterns PREPEND "${root}/")
list(TRANSFORM patterns APPEND .cpp)
file(GLOB sources CONFIGURE_DEPENDS ${patterns})
# Play needs neither other encodings, nor files, nor glTF, nor the solver.
list(FILTER sources EXCLUDE REGEX "/(decoding|asset_file|gltf_[a-z]*|lock_file|automap[a-z_]*)\\.cpp$|/solver/[^/]*$")
foreach(source IN LISTS sources)
    string(REGEX MATCH "([^/]*)/[^/]*$" folder "${source}")
    set_property(SOURCE "${source}" PROPERTY UNITY_GROUP "${CMAKE_MATCH_1}")
endforeach()
set_source_files_properties("${root}/core/terrain/biome_sampler.cpp" PROPERTIES SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)
add_library(game STATIC ${sources})
set_target_properties(game PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
target_precompile_headers(game PUBLIC <glm/common.hpp> <glm/geometric.hpp> <mutex> <ranges> <set> <unordered_map>
    "${root}/core/model/project.h")
target_include_directories(game PUBLIC "${root}")
target_include_directories(game SYSTEM PUBLIC "${LIBRARIES}/include")
target_compile_definitions(game PUBLIC FMT_HEADER_ONLY XXH_STATIC_LINKING_ONLY XXH_IMPLEMENTATION ROOMWRIGHT_VERSION="${version}")
target_link_libraries(game PUBLIC lua utf8proc)

add_executable(engine page_api.cpp)
target_link_libraries(engine PRIVATE game)
# At a higher level the linker would run Binaryen, and conda-forge's is too old for this Emscripten.
target_link_options(engine PRIVATE -O1 -Wno-version-check -fwasm-exceptions --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0
    -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB -sDYNAMIC_EXECUTION=0 -sINCOMING_MODULE_JS_API=wasmBinary
    -sEXPORTED_FUNCTIONS=_roomwrightAsk,_roomwrightDrawing,_free -sEXPORTED_RUNTIME_METHODS=stringToNewUTF8,UTF8ToString,HEAPF64)

install(FILES "${PROJECT_BINARY_DIR}/engine.js" "${PROJECT_BINARY_DIR}/engine.wasm" DESTINATION .)
install(DIRECTORY page/ DESTINATION . PATTERN "*.d.ts" EXCLUDE)
