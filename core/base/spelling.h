#pragma once

// The name that this header was released under.
#include "core/base/enum_names.h"
