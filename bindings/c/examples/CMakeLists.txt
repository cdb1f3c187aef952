# Builds the examples against an SDK:
#   cmake -S . -B build -DDiceCore_DIR=SDK_FOLDER/lib/cmake/DiceCore && cmake --build build

cmake_minimum_required(VERSION 3.16)
project(DiceCoreExamples LANGUAGES C CXX)

find_package(DiceCore REQUIRED)

add_executable(roll_c roll.c)
target_link_libraries(roll_c PRIVATE DiceCore::dice)

add_executable(roll_cpp roll.cpp)
target_compile_features(roll_cpp PRIVATE cxx_std_17)
target_link_libraries(roll_cpp PRIVATE DiceCore::static)
