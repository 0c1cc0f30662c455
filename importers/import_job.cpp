#include "importers/import_job.h"

#include "core/render/images.h"
#include "core/store/project_files.h"

namespace rw {
namespace {

std::string digestOf(std::string_view bytes)
{
    return Id{}.derive(bytes).text();
}

} // namespace

Result<std::string> ImportJob::read(const Path& file) const
{
    if (options.onFile && !options.onFile(file))
        return fail("the import was cancelled");
    return readPlainText(file);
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
    const std::string digest = bytes ? digestOf(*bytes) : "";
    const std::string earlier = bytes ? assetOnceMadeOf(digest) : "";
    std::string asset;
    unusedName(name.stem().string(), [&](const std::string& stem) {
        const std::string* other = findIgnoringCase(project().assets, assetFor(stem));
        asset = other ? *other : assetFor(stem);
        if (!other)
            return m_missingAssets.contains(asset);
        return asset != earlier && (!bytes || (*project().assets.find(asset))->read() != *bytes);
    });
    m_imageDigests[asset] = digest;
    if (!bytes)
        m_missingAssets.insert(asset);
    else if (!project().assets.contains(asset))
        project().assets = project().assets.with(asset, Asset::holding(*bytes));
    return m_images[real] = {asset, size ? std::optional(*size) : std::nullopt};
}

std::vector<std::string> ImportJob::pathMarks(const Path& source) const
{
    if (source.empty())
        return {};
    const Path real = realPath(source);
    if (options.projectFolder.empty())
        return {digestOf(real.generic_string())};
    return {digestOf(real.lexically_relative(realPath(options.projectFolder)).generic_string()),
            digestOf(real.generic_string())};
}

std::string ImportJob::assetOnceMadeOf(const std::string& digest) const
{
    for (const auto& [name, tileset] : result.project.tilesets) {
        const Json& images = tileset->extras[importedFromKey]["images"];
        for (std::size_t index = 0; index < images.keys().size(); ++index) {
            if (images.items()[index].text() == digest && result.project.assets.contains(images.keys()[index]))
                return images.keys()[index];
        }
    }
    return {};
}

template <class T>
Result<std::string> ImportJob::place(ByName<T> Project::* things, std::string_view kind, std::string_view wanted,
                                     const Path& source, const std::type_identity_t<Build<T>>& build)
{
    const auto contentOf = [](T thing) {
        thing.extras.remove(importedFromKey);
        return digestOf(fileText(thing));
    };
    const auto contentWhenImported = [](const T& thing) { return thing.extras[importedFromKey]["content"].text(); };

    const T* earlier = importedFrom(things, source);
    const std::string base = usableName(wanted);
    std::string name = earlier ? earlier->name : base;
    for (int number = 2; !earlier; name = fmt::format("{}-{}", base, number++)) {
        const std::string* taken = findIgnoringCase(project().*things, name);
        if (!taken)
            break;
        const Shared<T> other = *(project().*things).find(*taken);
        RW_TRY(const T candidate, build(other->name, other->id));
        if (contentOf(candidate) == contentWhenImported(*other))
            return other->name;
    }
    std::set<Id> usedIds;
    for (const auto& [key, other] : project().*things)
        usedIds.insert(other->id);
    Id id = earlier ? earlier->id : Id{}.derive(kind).derive(name);
    while (!earlier && usedIds.contains(id))
        id = id.derive(name);

    RW_TRY(T thing, build(name, id));
    const std::string content = contentOf(thing);
    if (earlier && content == contentWhenImported(*earlier))
        return name;
    if (earlier && contentOf(*earlier) != contentWhenImported(*earlier))
        warn({fmt::format("the file has changed, and replaces the edits made to the {} '{}'", kind, name),
              source.string()});

    Json origin =
        Json::object().addUnless("", "path", source.empty() ? "" : pathMarks(source).front()).add("content", content);
    if constexpr (std::is_same_v<T, Tileset>) {
        Json images;
        for (const std::string& file : thing.files())
            images.addUnless("", file, m_imageDigests[file]);
        origin.addUnless({}, "images", std::move(images));
    }
    thing.extras.set(importedFromKey, std::move(origin));
    project() = project().with(std::move(thing));
    return name;
}

template Result<std::string> ImportJob::place(ByName<Room> Project::*, std::string_view, std::string_view, const Path&,
                                              const Build<Room>&);
template Result<std::string> ImportJob::place(ByName<Site> Project::*, std::string_view, std::string_view, const Path&,
                                              const Build<Site>&);
template Result<std::string> ImportJob::place(ByName<World> Project::*, std::string_view, std::string_view, const Path&,
                                              const Build<World>&);
template Result<std::string> ImportJob::place(ByName<Tileset> Project::*, std::string_view, std::string_view,
                                              const Path&, const Build<Tileset>&);

} // namespace rw
