#include "core/model/asset.h"

#include "core/base/hash.h"
#include "core/model/pixels.h"

namespace rw {

Asset Asset::holding(std::string bytes)
{
    const auto held = std::make_shared<const std::string>(std::move(bytes));
    return {[held]() -> Result<std::string> { return *held; }, hashOf(*held)};
}

bool Asset::operator==(const Asset& other) const
{
    const auto wasSavedAs = [](const Asset& image, const Asset& file) {
        return image.drawn && file.revision && image.drawn->hashOfBytes == file.revision.value;
    };
    return (revision && revision == other.revision) || wasSavedAs(*this, other) || wasSavedAs(other, *this);
}

} // namespace rw
