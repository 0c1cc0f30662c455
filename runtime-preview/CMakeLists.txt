# Lua is part of the runtime's own library, with one change: its `^` calls the runtime's power function, since those of
# C libraries differ in their last bits.
set(lua_object "${CMAKE_CURRENT_BINARY_DIR}/lua.o")
add_custom_command(OUTPUT "${lua_object}"
    COMMAND "${CMAKE_LINKER}" -r --whole-archive "${lua_archive}" -o "${lua_object}"
    COMMAND "${CMAKE_OBJCOPY}" --redefine-sym pow=roomwrightPow "${lua_object}"
    DEPENDS "${lua_archive}"
    VERBATIM)

file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
roomwright_library(roomwright_runtime
    SOURCES ${sources}
    PUBLIC roomwright_core)
target_sources(roomwright_runtime PRIVATE "${lua_object}")
target_include_directories(roomwright_runtime SYSTEM PRIVATE ${lua_INCLUDE_DIRS})
target_compile_definitions(roomwright_runtime PRIVATE ROOMWRIGHT_VERSION="${PROJECT_VERSION}")
