#include "editor/features/assets/assets_page.h"

#include "core/devices/speaker.h"
#include "core/edit/art_edits.h"
#include "core/edit/asset_edits.h"
#include "core/edit/damage.h"
#include "core/pixels/sheets.h"
#include "core/render/aseprite.h"
#include "core/render/image_edits.h"
#include "editor/features/assets/asset_files.h"
#include "editor/ui/paint_context.h"
#include "editor/ui/tr.h"
#include "editor/ui/words.h"

#include <QGuiApplication>

namespace rw::editor {
QString AssetsPage::title() const
{
    return m_editor.document.hasProject() ? Tr::tr("Asset Browser") : "";
}

QString AssetsPage::hint() const
{
    return Tr::tr(
        "Drop images, sounds, glTF models or JSON files on the window to add them  ·  Ctrl-click chooses several  ·  "
        "Double-click to draw on an image, or to hear a sound");
}

void AssetsPage::setSearch(const QString& words)
{
    m_search = words;
    update();
}

std::vector<Row> AssetsPage::buttons()
{
    const bool images = !m_chosen.empty() && std::ranges::none_of(m_chosen, [this](const std::string& file) {
        return imageOf(file).isNull();
    });
    return {button(Tr::tr("Add Files…"), [this] { chooseAssets(m_editor); }),
            button(
                Tr::tr("Make Tileset"), [this] { makeTileset(false); }, images && m_chosen.size() == 1),
            button(
                Tr::tr("Make Collection"), [this] { makeTileset(true); }, images),
            button(
                Tr::tr("Make Sprite"), [this] { makeSprite(); }, images && m_chosen.size() == 1),
            button(Tr::tr("Draw"), [this] { open(m_chosen.front()); }, images && m_chosen.size() == 1)};
}

void AssetsPage::addFields(Form& form)
{
    if (m_chosen.size() != 1 || !allFiles().contains(m_chosen.front()))
        return;
    const std::string file = m_chosen.front();
    const std::vector<std::string> uses = assetUses(project())[file];
    const std::vector<ListedAsset> listed = listedAssets(project());
    const auto row = std::ranges::find(listed, file, &ListedAsset::file);
    form.heading(Tr::tr("Asset"));
    form.addIcon("trash", [this, file] { deleteAsset(m_editor, file); });
    form.fact(Tr::tr("File"), file);
    if (row != listed.end())
        form.fact(Tr::tr("Id in Assets"), row->id);
    else
        form.button(Tr::tr("Id in Assets"), Tr::tr("Give it a row"),
                    form.applying(Tr::tr("List %1").with(file), [file](const Project& before) {
                        IdSource ids = IdSource::random();
                        return listAsset(before, file, ids);
                    }));
    if (const QImage image = imageOf(file); !image.isNull())
        form.fact(Tr::tr("Size"), Tr::tr("%1 × %2 px").with(image.width(), image.height()));
    if (assetTypeOf(file) == "audio" && project().assets.contains(file))
        form.button(Tr::tr("Preview"), Tr::tr("Play or Stop"), [this, file] { preview(file); });
    form.button("", project().assets.contains(file) ? Tr::tr("Replace…") : Tr::tr("Relink…"),
                [this, file] { chooseReplacement(m_editor, file); });
    form.heading(uses.empty() ? Tr::tr("Not used") : Tr::tr("Used by"));
    for (const std::string& use : uses)
        form.fact(toQt(use).section(' ', 0, 0), use.substr(use.find('\'')));
}

AssetsPage::~AssetsPage()
{
    if (Speaker::shared().music() == m_previewed)
        Speaker::shared().stopMusic();
}

void AssetsPage::open(const std::string& file)
{
    if (assetTypeOf(file) == "image")
        m_editor.navigator.reveal(TabLocation{"image", file});
    else
        preview(file);
}

void AssetsPage::preview(const std::string& file)
{
    Speaker& speaker = Speaker::shared();
    if (assetTypeOf(file) != "audio")
        return;
    m_previewed = file;
    if (speaker.music() == file)
        speaker.stopMusic();
    else if (const Result<> played = speaker.playMusic(project(), file, 1, 0, false); !played)
        m_editor.messages.refuse(played.error());
}

std::set<std::string> AssetsPage::allFiles() const
{
    std::set<std::string> files;
    for (const auto& [file, asset] : project().assets)
        files.insert(file);
    for (const ListedAsset& listed : listedAssets(project()))
        files.insert(listed.file);
    for (const auto& [file, uses] : assetUses(project()))
        files.insert(file);
    return files;
}

QImage AssetsPage::imageOf(const std::string& file) const
{
    return assetTypeOf(file) == "image" ? m_editor.images.image(project().assets, file, {}) : QImage();
}

std::vector<Row> AssetsPage::cardRows()
{
    const QStringList words = m_search.split(' ', Qt::SkipEmptyParts);
    std::vector<Row> rows;
    for (const std::string& file : allFiles()) {
        if (!hasAllWords(toQt(file + ' ' + assetTypeOf(file)), words))
            continue;
        // An image is decoded only once its card is in view.
        const auto draw = [this, file](const PaintContext& context, const Box& box) {
            const QImage image = imageOf(file);
            const bool broken = !project().assets.contains(file) || (image.isNull() && assetTypeOf(file) == "image");
            if (image.isNull())
                context.drawIcon(Box::at(box.centre() - 16.0, Vec(32)),
                                 broken                         ? "error"
                                 : assetTypeOf(file) == "audio" ? "sound"
                                 : assetTypeOf(file) == "model" ? "cube"
                                                                : "note",
                                 broken ? context.colors.danger : context.colors.muted);
            else
                context.drawFitted(box, image);
        };
        const auto choose = [this, file] {
            if (!QGuiApplication::keyboardModifiers().testFlag(Qt::ControlModifier))
                m_chosen.clear();
            if (std::erase(m_chosen, file) == 0)
                m_chosen.push_back(file);
        };
        const auto menu = [&editor = m_editor, file] {
            return std::vector{menuRow(Tr::tr("Replace…"), [&editor, file] { chooseReplacement(editor, file); }),
                               menuRow(Tr::tr("Delete"), [&editor, file] { deleteAsset(editor, file); })};
        };
        rows.push_back({.look = {.label = toQt(Path(file).filename().string()),
                                 .selected = std::ranges::count(m_chosen, file) > 0},
                        .click = choose,
                        .doubleClick = [this, file] { open(file); },
                        .menu = menu,
                        .drawing = {draw}});
    }
    return rows;
}

void AssetsPage::makeTileset(bool collection)
{
    Tileset tileset{.id = IdSource::random().next(),
                    .name = unusedArtName(project(), ArtKind::Tileset, stem()),
                    .tileSize = project().settings->tileSize};
    for (const std::string& file : m_chosen) {
        const Size size(imageOf(file).width(), imageOf(file).height());
        if (collection)
            addToCollection(tileset, file, size);
        else
            std::tie(tileset.file, tileset.imageSize) = std::pair(file, size);
    }
    if (apply(Tr::tr("New tileset %1").with(tileset.name), withArt(project(), tileset)))
        m_editor.tabs.show("tileset", tileset.name);
}

void AssetsPage::makeSprite()
{
    const Size tile = project().settings->tileSize;
    const Size frame = pixelsOf(project(), m_chosen.front())
                           .map([tile](const Pixels& sheet) { return guessFrameSize(sheet, tile); })
                           .value_or(tile);
    const SpriteSheet sprite{.id = IdSource::random().next(),
                             .name = unusedArtName(project(), ArtKind::Sprite, stem()),
                             .file = m_chosen.front(),
                             .frameSize = frame};
    if (apply(Tr::tr("New sprite %1").with(sprite.name),
              withArt(project(), sprite).map([&sprite](const Project& added) {
                  return withAsepriteFollowedBy(added, sprite.name);
              })))
        m_editor.tabs.show("sprite", sprite.name);
}

} // namespace rw::editor
