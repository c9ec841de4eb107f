package example;

import java.util.UUID;
import minecake.client.MineCake;
import minecake.client.Position;
import minecake.client.Session;
import minecake.client.Visitor;
import minecake.client.plugin.Players;
import minecake.v1.SellRequest;
import minecake.v1.SellResponse;
import minecake.v1.Teleport;
import minecake.v1.Way;

/** A game server with one player and no Minecraft. She digs shafts until she can rank up. */
public final class Miner implements Players {
  private Position feet = new Position(Position.HUB, 0, 64, 0, 0, 0);
  private boolean hasPiece;
  private boolean isDone;

  public static void main(String[] arguments) throws InterruptedException {
    var miner = new Miner();
    MineCake mineCake =
        MineCake.builder(System.getenv("MINECAKE_URL"), System.getenv("MINECAKE_KEY"), "example")
            .players(miner)
            .texts((player, area, text) -> System.out.println(text))
            .connect()
            .join();
    Session player = mineCake.join(new Visitor(UUID.randomUUID(), "Praline", "fr_fr", false));
    player.enterWorld("miel", Way.WAY_GUIDE);
    while (!miner.isDone) {
      miner.dig(player);
      mineCake.tick();
      Thread.sleep(50);
    }
    mineCake.close();
  }

  private void dig(Session player) {
    if (feet.space().equals(Position.HUB) || feet.y() <= 0) {
      return;
    }
    var eye = new Position(feet.space(), feet.x(), feet.y() + 1.62, feet.z(), 0, 90);
    feet = new Position(feet.space(), feet.x(), feet.y() - 1, feet.z(), 0, 90);
    player.swing((int) Math.floor(feet.x()), (int) feet.y(), (int) Math.floor(feet.z()), eye);
    if (feet.y() <= 0) {
      if (hasPiece) {
        player.call(SellRequest.getDefaultInstance(), SellResponse.class);
        player.command("/monter").thenRun(() -> isDone = true);
      } else {
        player.command("/fabriquer miel:piece1 1 auto").thenRun(() -> hasPiece = true);
      }
      player.enterWorld("miel", Way.WAY_GUIDE);
    }
  }

  @Override
  public Position position(Session player) {
    return feet;
  }

  @Override
  public void teleport(Session player, Teleport to) {
    feet = new Position(to.getSpace(), to.getX(), to.getY(), to.getZ(), to.getYaw(), to.getPitch());
  }

  @Override
  public void kick(Session player, String text) {
    System.out.println(text);
    isDone = true;
  }
}
