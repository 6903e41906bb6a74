set(sources
  answer/count.cpp
  answer/explain.cpp
  answer/grade.cpp
  answer/reach.cpp
  answer/route.cpp
  answer/states.cpp
  blocks.cpp
  decide/can_cross.cpp
  decide/probe.cpp
  generate.cpp
  message.cpp
  picture/ascii.cpp
  picture/marks.cpp
  picture/scene.cpp
  picture/story.cpp
  picture/svg.cpp
  read/diagnose.cpp
  read/fast_path.cpp
  read/grammar.cpp
  read/jsonb.cpp
  read/label.cpp
  read/read.cpp
  river.cpp
  search/search.cpp
  search/state_table.cpp
  suite/clash.cpp
  suite/judge.cpp
  suite/seeded.cpp
  suite/small.cpp
  sweep/arrivals.cpp
  sweep/sweep.cpp
  text.cpp)

# Objects and not an archive, so that each library built from them is whole in one file.
add_library(frogjump_core OBJECT ${sources})

# The same for the tests, with the assertions live in any build type.
add_library(frogjump_core_checked OBJECT EXCLUDE_FROM_ALL ${sources})
target_compile_options(frogjump_core_checked PUBLIC -UNDEBUG)

foreach(core frogjump_core frogjump_core_checked)
  target_include_directories(${core} PUBLIC "${PROJECT_SOURCE_DIR}")
  set_target_properties(${core} PROPERTIES CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
endforeach()
