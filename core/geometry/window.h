#pragma once

// The name that this header was released under.
#include "core/geometry/array_2d.h"
