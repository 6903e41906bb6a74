# Objects and not an archive, so that each library built from them is whole in one file.
add_library(frogjump_core OBJECT
  answer/count.cpp
  answer/explain.cpp
  answer/grade.cpp
  answer/route.cpp
  blocks.cpp
  decide/can_cross.cpp
  decide/sweep.cpp
  generate.cpp
  json.cpp
  picture/ascii.cpp
  picture/scene.cpp
  picture/svg.cpp
  read/diagnose.cpp
  read/fast_path.cpp
  read/grammar.cpp
  read/jsonb.cpp
  read/number.cpp
  read/read.cpp
  read/text.cpp
  river.cpp
  search/jumps_by_stone.cpp
  search/search.cpp
  search/state_table.cpp)
target_include_directories(frogjump_core PUBLIC "${PROJECT_SOURCE_DIR}")
set_target_properties(frogjump_core PROPERTIES
  CXX_VISIBILITY_PRESET hidden
  VISIBILITY_INLINES_HIDDEN ON)
