#include "core/edit/project_layers.h"

namespace rw {
namespace {

template <auto member>
constexpr LayerSetting settingOfLayer(std::string_view key)
{
    return {key, [](const Layer& one, const Layer& other) { return one.*member == other.*member; },
            [](Layer& to, const Layer& from) { to.*member = from.*member; }};
}

template <auto member>
constexpr LayerSetting settingOfLook(std::string_view key)
{
    return {key, [](const Layer& one, const Layer& other) { return one.look.*member == other.look.*member; },
            [](Layer& to, const Layer& from) { to.look.*member = from.look.*member; }};
}

template <class Content, auto member>
constexpr LayerSetting settingOfContent(std::string_view key)
{
    return {key,
            [](const Layer& one, const Layer& other) {
                return !one.as<Content>() || !other.as<Content>()
                       || one.as<Content>()->*member == other.as<Content>()->*member;
            },
            [](Layer& to, const Layer& from) {
                if (to.as<Content>() && from.as<Content>())
                    std::get<Content>(to.content).*member = from.as<Content>()->*member;
            }};
}

constexpr LayerSetting allLayerSettings[] = {
    settingOfLayer<&Layer::name>("name"),
    settingOfLayer<&Layer::className>("class"),
    settingOfLayer<&Layer::properties>("properties"),
    settingOfLayer<&Layer::walls>("walls"),
    settingOfLook<&LayerLook::inFront>("inFront"),
    settingOfLook<&LayerLook::opacity>("opacity"),
    settingOfLook<&LayerLook::offset>("offset"),
    settingOfLook<&LayerLook::parallax>("parallax"),
    settingOfLook<&LayerLook::tint>("tint"),
    settingOfContent<TileLayer, &TileLayer::rules>("rules"),
    settingOfContent<ImageLayer, &ImageLayer::file>("file"),
    settingOfContent<ImageLayer, &ImageLayer::transparent>("transparent"),
    settingOfContent<ImageLayer, &ImageLayer::repeatX>("repeatX"),
    settingOfContent<ImageLayer, &ImageLayer::repeatY>("repeatY"),
    settingOfContent<ObjectLayer, &ObjectLayer::color>("color"),
    settingOfContent<ObjectLayer, &ObjectLayer::sortByY>("sortByY"),
};

} // namespace

std::span<const LayerSetting> layerSettings()
{
    return allLayerSettings;
}

const Layer* definitionOf(const Project& project, const Layer& layer)
{
    for (const Shared<Layer>& each : project.settings->layers) {
        if (layer.definition && each->id == layer.definition && each->content.index() == layer.content.index())
            return each.get();
    }
    return nullptr;
}

bool followsProjectLayers(const Project& project, const Room& room)
{
    return definitionOf(project, room.terrainLayer()) != nullptr;
}

void noteOverrides(const Project& project, const Layer& before, Layer& after)
{
    const Layer* definition = definitionOf(project, after);
    for (const LayerSetting& setting : layerSettings()) {
        if (!definition || setting.agrees(before, after))
            continue;
        std::erase(after.overrides, setting.key);
        if (!setting.agrees(after, *definition))
            after.overrides.emplace_back(setting.key);
    }
}

} // namespace rw
