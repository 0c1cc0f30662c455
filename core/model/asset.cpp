#include "core/model/asset.h"

#include "core/base/hash.h"

namespace rw {

Asset Asset::holding(std::string bytes)
{
    const auto held = std::make_shared<const std::string>(std::move(bytes));
    return {[held]() -> Result<std::string> { return *held; }, hashOf(*held)};
}

} // namespace rw
