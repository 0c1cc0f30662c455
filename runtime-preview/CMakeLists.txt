file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
roomwright_library(roomwright_runtime
    SOURCES ${sources}
    PUBLIC roomwright_core)
target_compile_definitions(roomwright_runtime PRIVATE ROOMWRIGHT_VERSION="${PROJECT_VERSION}")
