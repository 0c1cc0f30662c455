cmake_minimum_required(VERSION 3.25)
project(StepAGame LANGUAGES CXX)

if(NOT TARGET Roomwright::runtime)
    find_package(Roomwright REQUIRED)
endif()

add_executable(step-a-game main.cpp)
target_link_libraries(step-a-game PRIVATE Roomwright::runtime Roomwright::store)
