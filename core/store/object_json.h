#pragma once

#include "core/json/json_fields.h"
#include "core/model/object.h"

namespace rw {

Json writeObject(const Object& object);
Object readObject(const Json& json, JsonFaults& faults);

} // namespace rw
