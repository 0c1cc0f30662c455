#include "core/devices/gamepad.h"
#include "core/devices/speaker.h"
#include "core/edit/registry_edits.h"
#include "core/edit/script_edits.h"
#include "runtime-preview/presentation/draw_list.h"
#include "runtime-preview/presentation/hud.h"
#include "runtime-preview/presentation/sounds.h"
#include "runtime-preview/replay/timeline.h"
#include "tests/support/games.h"
#include "tests/support/sample_project.h"
#include "tests/support/sketches.h"

#include <QDataStream>
#include <QTest>

#include <SDL.h>
#include <SDL_mixer.h>

#include <mutex>

namespace rw::test {
namespace {

using runtime::Figure;

Project lane()
{
    return withObject(sketched({"..........", "..........", ".........."}), "start", {0, 1});
}

std::vector<Figure> figuresOf(Played& game, Figure::Kind kind)
{
    std::vector<Figure> figures = runtime::drawListOf(game.engine.game(), {0, 0, 160, 48}).figures;
    std::erase_if(figures, [kind](const Figure& figure) { return figure.kind != kind; });
    return figures;
}

/// Stereo, at the mixer's own rate. Each level lasts for half a second.
Project withWav(Project project, const std::string& name, const std::vector<qint16>& levels)
{
    constexpr quint32 bytesPerLevel = 44'100 * 2;
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    const auto size = static_cast<quint32>(bytesPerLevel * levels.size());
    out.writeRawData("RIFF", 4);
    out << size + 36;
    out.writeRawData("WAVEfmt ", 8);
    out << 16U << quint16(1) << quint16(2) << 44'100U << 176'400U << quint16(4) << quint16(16);
    out.writeRawData("data", 4);
    out << size;
    for (const qint16 level : levels) {
        for (quint32 sample = 0; sample < bytesPerLevel / 2; ++sample)
            out << level;
    }
    project.assets = project.assets.with("assets/" + name, Asset::holding(bytes.toStdString()));
    return project;
}

/// The levels that the mixer has put out, in the order in which each first came.
class Listener {
public:
    Listener()
    {
        Mix_SetPostMix(
            [](void* self, Uint8* bytes, int size) {
                auto& own = *static_cast<Listener*>(self);
                const std::scoped_lock lock(own.m_mutex);
                for (const qint16 level : std::span(reinterpret_cast<const qint16*>(bytes), size / 2)) {
                    if (level != 0 && own.m_levels.size() < 50 && !own.m_levels.contains(level))
                        own.m_levels.append(level);
                }
            },
            this);
    }
    Listener(const Listener&) = delete;
    Listener& operator=(const Listener&) = delete;
    ~Listener() { Mix_SetPostMix(nullptr, nullptr); }

    QList<int> levels()
    {
        const std::scoped_lock lock(m_mutex);
        return m_levels;
    }

private:
    std::mutex m_mutex;
    QList<int> m_levels;
};

RW_TEST(anAnimationStartsAtItsFirstFrameAndWhatIsTakenIsNotDrawn)
{
    const SpriteSheet sprite{.name = "hero",
                             .animations = {{"idle", {{0, 0}}}, {"walk", {{1, 0}, {2, 0}}, 100, false}}};
    Played game(
        withObject(withRecord(lane().with(sprite), "ActorStats", "player", R"({"sprite": "hero"})"), "key", {3, 1}));
    game.hold({}, 100);
    game.hold({.right = true}, 1);
    QCOMPARE(figuresOf(game, Figure::Kind::Sprite).at(0).frame, Point(1, 0));
    QCOMPARE(figuresOf(game, Figure::Kind::Key).size(), 1U);
    game.hold({.right = true}, 40);
    QCOMPARE(figuresOf(game, Figure::Kind::Sprite).at(0).frame, Point(2, 0));
    QCOMPARE(figuresOf(game, Figure::Kind::Key).size(), 0U);
}

RW_TEST(backdropsLieBehindEveryRoomAndTheCameraStaysInside)
{
    Project project = sketchedInFour(Rows(20, std::string(40, '.')), {20, 10});
    for (const auto& [name, old] : ByName<Room>(project.rooms)) {
        Room room = *old;
        room.layers.insert(room.layers.begin(), Layer{.id = {99},
                                                      .name = "sky",
                                                      .content = ImageLayer{.repeatX = true, .repeatY = true},
                                                      .look = {.parallax = Vec(0.5)}});
        project = project.with(std::move(room));
    }
    Played game(project, Point(1, 1));
    std::vector<runtime::RoomPart> parts = runtime::drawListOf(game.engine.game(), {200, 100, 240, 120}).behind;
    std::erase_if(parts,
                  [](const runtime::RoomPart& part) { return part.kind == runtime::RoomPart::Kind::Background; });
    QCOMPARE(std::ranges::count(parts, Id{99}, &runtime::RoomPart::layer), 4);
    QVERIFY(parts.size() > 4
            && std::ranges::is_partitioned(parts, [](const runtime::RoomPart& part) { return part.layer == Id{99}; }));
    for (const runtime::RoomPart& part : std::span(parts).first(4))
        QCOMPARE(part.shift + game.engine.level().room(part.room).bounds.origin(), Point(160, 80));
    QCOMPARE(runtime::cameraOf(game.engine.game(), {240, 120}), Vec(120, 60));
    Played atASeam(project, Point(19, 9));
    QCOMPARE(runtime::cameraOf(atASeam.engine.game(), {240, 120}), atASeam.body().position);
}

RW_TEST(theHudShowsOnlyWhatTheProjectWants)
{
    QVERIFY(runtime::hudOf(Played(lane()).engine.game()).health);
    Settings settings = *lane().settings;
    settings.play.hiddenHud = {hudParts.begin(), hudParts.end()};
    QVERIFY(runtime::hudOf(Played(lane().with(settings)).engine.game()) == runtime::Hud());
}

RW_TEST(musicIsFoundAgainByASeekAndEffectsComeFromCues)
{
    IdSource ids(1);
    Project project =
        withRecord(withWav(withWav(must(addTable(lane(), "Sounds", ids)), "tune.wav", {1}), "ding.wav", {1}), "Sounds",
                   "pickup", R"({"asset": "assets/ding.wav", "volume": 0.5})");
    project = withBehaviour(withObject(project, "key", {0, 1}), gameScript,
                            "return {step = function() if game.frame() == 30 then game.music('tune.wav') end end}");
    runtime::Timeline timeline(Played(project).engine, {{0, 200}});
    timeline.seek(1);
    QCOMPARE(runtime::effectsOf(timeline.engine()), (std::vector<runtime::Sound>{{"assets/ding.wav", 0.5}}));
    for (const int frame : {200, 90}) {
        timeline.seek(frame);
        QCOMPARE(runtime::musicOf(timeline.engine()).value().seconds, (frame - 30) / 60.0);
    }
    timeline.seek(10);
    QVERIFY(!runtime::musicOf(timeline.engine()));
}

RW_TEST(theMixedSamplesAreTheMusicFromItsPlacePlusTheEffects)
{
    Project project = withWav(withWav({}, "tune.wav", {1000, 1000, 2000, 2000, 2000, 2000}), "ding.wav", {600});
    Speaker& speaker = Speaker::shared();
    must(speaker.playEffect(project, "assets/ding.wav", 0));
    {
        Listener listener;
        // The tune lasts for three seconds, so this is in its second round.
        must(speaker.playMusic(project, "assets/tune.wav", 1, 4));
        QTRY_VERIFY(!listener.levels().empty());
        must(speaker.playEffect(project, "assets/ding.wav", 0.5));
        QTRY_COMPARE(listener.levels().mid(0, 2), (QList{2000, 2300}));
    }
    speaker.stopAll();
    const Project sample = loadSample("metroidvania");
    for (const auto& [file, asset] : sample.assets) {
        if (!file.ends_with(".ogg"))
            continue;
        Listener listener;
        must(speaker.playMusic(sample, file, 1, 2));
        QTRY_COMPARE(listener.levels().size(), 50);
    }
    project.assets = project.assets.with("assets/noise.mp3", Asset::holding("no sound"));
    VERIFY_CONTAINS(errorOf(speaker.playEffect(project, "assets/noise.mp3")), "assets/noise.mp3: it cannot be played");
    speaker.close();
}

RW_TEST(withNoDeviceThereIsSilenceAndOneNote)
{
    const Project project = withWav({}, "ding.wav", {600});
    Speaker::shared().close();
    qputenv("SDL_AUDIODRIVER", "none");
    const QString first = errorOf(Speaker::shared().playEffect(project, "assets/ding.wav"));
    const QString second = errorOf(Speaker::shared().playMusic(project, "assets/ding.wav", 1, 0));
    qputenv("SDL_AUDIODRIVER", "dummy");
    Speaker::shared().close();
    VERIFY_CONTAINS(first, "no audio device");
    QCOMPARE(second, "");
}

RW_TEST(aGamepadIsReadOnceItIsPluggedIn)
{
    QVERIFY(!gamepadButtonsDown().contains("a"));
    const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                SDL_CONTROLLER_BUTTON_MAX, 0);
    gamepadButtonsDown();
    SDL_Joystick* pad = SDL_JoystickOpen(index);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 1);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, -30'000);
    const std::set<std::string> down = gamepadButtonsDown();
    SDL_JoystickDetachVirtual(index);
    QVERIFY(down.contains("a") && down.contains("dpleft") && !down.contains("dpright"));
}

} // namespace
} // namespace rw::test
