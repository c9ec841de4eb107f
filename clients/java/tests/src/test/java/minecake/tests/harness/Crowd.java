package minecake.tests.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import minecake.client.RefusedException;
import minecake.v1.CraftRequest;
import minecake.v1.CraftResponse;
import minecake.v1.GetHoldingsRequest;
import minecake.v1.GetHoldingsResponse;
import minecake.v1.GetProfileRequest;
import minecake.v1.GetProfileResponse;
import minecake.v1.PayRequest;
import minecake.v1.PayResponse;
import minecake.v1.Profile;
import minecake.v1.RankInfo;
import minecake.v1.RankUpRequest;
import minecake.v1.RankUpResponse;
import minecake.v1.Reason;
import minecake.v1.SellRequest;
import minecake.v1.SellResponse;
import minecake.v1.Way;

/** Players who dig, sell, craft, pay one another and rank up, and keep their own books. */
public final class Crowd {
  /** They land close together, craft from few blocks, and can soon pay for Biscuit. */
  public static final String OVERLAY =
      """
      worlds: {guide-radius: 48, worlds: {miel: {rates: {rare: 15}}}}
      craft: {ingots: {base: 1, chain-ingots: 1, chain-resources: 1}}
      ranks: {ranks: {biscuit: {cookies: 101}}}
      """;

  private static final int STARTING_COOKIES = 100;

  public final List<Bot> bots = new ArrayList<>();
  public final List<Reason> swingRefusals = new ArrayList<>();
  public int swings;
  public int sales;
  public int payments;

  private final GameServer server;
  private final List<Books> books = new ArrayList<>();
  private final List<Throwable> unknown = new ArrayList<>();
  private final Random random = new Random(1);
  private final int[] ranks;
  private int unanswered;

  public Crowd(Stack stack, GameServer server, int count) throws IOException {
    this.server = server;
    ranks = new int[count];
    for (int index = 0; index < count; index++) {
      bots.add(new Bot("Mineur" + index));
      books.add(new Books());
      books.get(index).add("cookies", STARTING_COOKIES);
      ranks[index] = 1;
    }
    stack.importPlayers(bots.stream().map(bot -> bot.visitor).toList(), "miette", STARTING_COOKIES);
    server.keepsCues = false;
    bots.stream()
        .map(bot -> server.admit(bot).session.enterWorld("miel", Way.WAY_GUIDE))
        .toList()
        .forEach(server::await);
    server.eachTick = this::play;
  }

  /** Ticks until this many more swings have broken something. */
  public void dig(int more) {
    int goal = swings + more;
    server.until(more + " more swings", () -> swings >= goal);
  }

  public long countAtRank(int rank) {
    return Arrays.stream(ranks).filter(own -> own >= rank).count();
  }

  private void play() {
    for (int index = 0; index < bots.size(); index++) {
      int dice = random.nextInt(400);
      if (dice < 120) {
        swing(index);
      } else if (dice == 120) {
        sell(index);
      } else if (dice == 121) {
        pay(index, (index + 1 + random.nextInt(bots.size() - 1)) % bots.size());
      } else if (dice < 124) {
        craftAndRankUp(index);
      }
    }
  }

  private void swing(int index) {
    Bot bot = bots.get(index);
    if (bot.y() < 0) {
      return;
    }
    if (bot.x() == 0 && bot.z() == 0) { // a regenerated world puts everyone at its centre
      bot.move(1 + 3 * (index % 16), 0, -20 + 3 * Math.floorDiv(index, 16));
    }
    var swing = bot.digDown();
    swing.whenComplete(
        (result, error) ->
            RefusedException.in(error).ifPresent(r -> swingRefusals.add(r.reason())));
    follow(
        swing,
        result -> {
          books.get(index).add(result);
          swings += result.broken() > 0 ? 1 : 0;
        });
  }

  private void sell(int index) {
    follow(
        bots.get(index).session.call(SellRequest.getDefaultInstance(), SellResponse.class),
        sold -> {
          sales++;
          books.get(index).add("cookies", new BigDecimal(sold.getTotal()));
          sold.getSalesList().forEach(it -> books.get(index).add(it.getItem(), -it.getCount()));
        });
  }

  private void pay(int payer, int payee) {
    var request = PayRequest.newBuilder().setPayee(bots.get(payee).name()).setAmount("1.25");
    follow(
        bots.get(payer).session.call(request.build(), PayResponse.class),
        paid -> {
          payments++;
          books.get(payer).add("cookies", new BigDecimal("-1.25"));
          books.get(payee).add("cookies", new BigDecimal("1.25"));
        });
  }

  private void craftAndRankUp(int index) {
    var session = bots.get(index).session;
    Books own = books.get(index);
    if (!own.held().containsKey("miel:piece1")) {
      follow(
          session.call(
              CraftRequest.newBuilder().setItem("miel:piece1").setIntermediates(true).build(),
              CraftResponse.class),
          crafted -> {
            own.add("miel:piece1", crafted.getCount());
            crafted.getUsedMap().forEach((item, count) -> own.add(item, -count));
          });
    }
    follow(
        session.call(RankUpRequest.getDefaultInstance(), RankUpResponse.class),
        taken -> {
          assertThat(taken.getRank()).isEqualTo(++ranks[index]);
          RankInfo rank = server.mineCake.manifest().getRanks(taken.getRank() - 1);
          own.add("cookies", new BigDecimal(rank.getCostCookies()).negate());
          rank.getCostItemsMap().forEach((item, count) -> own.add(item, -count));
        });
  }

  private <T> void follow(CompletableFuture<T> outcome, Consumer<T> note) {
    unanswered++;
    outcome
        .thenAccept(note)
        .whenComplete(
            (noted, error) -> {
              unanswered--;
              if (error != null && RefusedException.in(error).isEmpty()) {
                unknown.add(error);
              }
            });
  }

  /** Stops playing, and requires the backend to have exactly what the books say. */
  public void checkBooks() {
    server.eachTick = () -> {};
    server.until("all is answered", () -> unanswered == 0);
    assertThat(unknown).as("outcomes that stayed unknown").isEmpty();
    var holdings =
        bots.stream()
            .map(
                bot ->
                    bot.session.call(
                        GetHoldingsRequest.getDefaultInstance(), GetHoldingsResponse.class))
            .toList();
    var profiles =
        bots.stream()
            .map(
                bot ->
                    bot.session.call(
                        GetProfileRequest.getDefaultInstance(), GetProfileResponse.class))
            .toList();
    for (int index = 0; index < bots.size(); index++) {
      Books own = books.get(index);
      Profile profile = server.await(profiles.get(index)).getProfile();
      assertThat(Books.of(server.await(holdings.get(index)))).isEqualTo(own.held());
      assertThat(List.of(profile.getBlocks(), profile.getXp(), (long) profile.getRank()))
          .isEqualTo(List.of(own.blocks, own.xp, (long) ranks[index]));
      assertThat(bots.get(index).kicked).isNull();
    }
  }
}
