# Objects and not an archive, so that each library built from them is whole in one file.
add_library(frogjump_core OBJECT
  answer/count.cpp
  answer/explain.cpp
  answer/grade.cpp
  answer/mend.cpp
  answer/reach.cpp
  answer/required.cpp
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
  suite/clash_ranges.cpp
  suite/judge.cpp
  suite/seeded.cpp
  suite/small.cpp
  sweep/arrivals.cpp
  sweep/sweep.cpp
  text.cpp)

target_include_directories(frogjump_core PUBLIC "${PROJECT_SOURCE_DIR}")
set_target_properties(frogjump_core PROPERTIES CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
