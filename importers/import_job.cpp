#include "importers/import_job.h"

#include "core/render/images.h"

namespace rw {

Result<std::string> ImportJob::read(const Path& file) const
{
    if (options.onFile && !options.onFile(file))
        return fail("the import was cancelled");
    RW_TRY(std::string bytes, readFile(file));
    std::string text = decodeText(std::move(bytes));
    if (text.starts_with(byteOrderMark))
        text.erase(0, byteOrderMark.size());
    return text;
}

void ImportJob::warn(Error warning)
{
    if (m_warned.insert(warning.text()).second)
        result.warnings.push_back(std::move(warning));
}

ImportedImage ImportJob::addImage(const Path& file, Error mention)
{
    const Path real = realPath(file);
    if (const auto known = m_images.find(real); known != m_images.end())
        return known->second;

    const Result<std::string> bytes = readFile(file);
    const Result<Size> size = bytes.and_then(measureImage);
    if (!size) {
        mention.cause = fmt::format("the image '{}' cannot be drawn: {}", file.string(), size.error().cause);
        warn(std::move(mention));
    }
    const Path name = usableName(file.filename().string());
    const auto assetFor = [&](const std::string& stem) { return "assets/" + stem + name.extension().string(); };
    std::string asset;
    unusedName(name.stem().string(), [&](const std::string& stem) {
        const std::string* other = findIgnoringCase(project().assets, assetFor(stem));
        asset = other ? *other : assetFor(stem);
        if (!other)
            return m_missingAssets.contains(asset);
        return !bytes || (*project().assets.find(asset))->read() != *bytes;
    });
    if (!bytes)
        m_missingAssets.insert(asset);
    else if (!project().assets.contains(asset))
        project().assets = project().assets.with(asset, Asset::holding(*bytes));
    return m_images[real] = {asset, size ? std::optional(*size) : std::nullopt};
}

std::string ImportJob::sourceMark(const Path& source)
{
    return source.empty() ? "" : Id{}.derive(realPath(source).string()).text();
}

} // namespace rw
