# Objects and not an archive, so that each library built from them is whole in one file.
add_library(frogjump_core OBJECT
  arrivals.cpp
  blocks.cpp
  count.cpp
  cross.cpp
  explain.cpp
  footprints.cpp
  generate.cpp
  grade.cpp
  json.cpp
  picture/draw.cpp
  picture/scene.cpp
  picture/svg.cpp
  read/cause.cpp
  read/jsonb.cpp
  read/list.cpp
  read/number.cpp
  read/read.cpp
  read/run.cpp
  read/text.cpp
  river.cpp
  route.cpp
  search.cpp
  sweep.cpp)
target_include_directories(frogjump_core PUBLIC "${PROJECT_SOURCE_DIR}")
set_target_properties(frogjump_core PROPERTIES
  CXX_VISIBILITY_PRESET hidden
  VISIBILITY_INLINES_HIDDEN ON)
