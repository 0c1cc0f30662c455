#pragma once

// The name that this header was released under.
#include "core/navigation/nav_grid.h"
