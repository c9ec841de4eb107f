"""Answer a gateway's request, which has a tick's batches from each of its connections."""

from minecake.base.refusal import Refused
from minecake.infra import subjects
from minecake.internal.v1.swings_pb2 import BatchAnswer, BatchRequest
from minecake.runtime.core import Runtime
from minecake.text.refusals import refusal_message
from minecake.v1.mining_pb2 import BatchFailure, SwingBatch
from minecake.v1.stream_pb2 import BackendFrame
from minecake_mining.swings.batch import Batch
from minecake_mining.swings.claimer import Claimer
from minecake_mining.swings.payer import PendingBatch


class Miner:
    def __init__(self, runtime: Runtime, claimer: Claimer) -> None:
        self._runtime = runtime
        self._claimer = claimer

    async def run(self, content: bytes) -> bytes:
        request = BatchRequest.FromString(content)
        if not request.streams:  # it is from a gateway of the first release
            frames = await self._frames(self._queue(request, is_from_first_release=True))
            return BatchAnswer(frames=frames).SerializeToString()

        answer = BatchAnswer()
        for queued in [self._queue(stream) for stream in request.streams]:
            try:
                answer.streams.add(frames=await self._frames(queued))
            except Exception as error:
                answer.streams.add(unknown=self._runtime.explain(subjects.BATCHES, error))
        return answer.SerializeToString()

    def _queue(
        self, stream: BatchRequest, *, is_from_first_release: bool = False
    ) -> list[PendingBatch | bytes]:
        """Queue a connection's batches. One that cannot be read has its failure at once."""
        queued: list[PendingBatch | bytes] = []
        for content in stream.batches:
            try:
                batch = Batch.read(stream.stream_id, stream.server, content)
                queued.append(PendingBatch(batch, is_from_first_release))
            except Refused as refused:
                queued.append(self._failure(SwingBatch.FromString(content).sequence, refused))
        self._claimer.add([one for one in queued if isinstance(one, PendingBatch)])
        return queued

    async def _frames(self, queued: list[PendingBatch | bytes]) -> list[bytes]:
        frames = []
        for one in queued:
            if isinstance(one, bytes):
                frames.append(one)
            elif isinstance(answer := await one.answer, bytes):
                frames.append(answer)
            elif isinstance(answer, Refused):
                frames.append(self._failure(one.batch.sequence, answer))
            else:
                raise answer
        return frames

    def _failure(self, sequence: int, refused: Refused) -> bytes:
        refusal = refusal_message(refused, self._runtime.config.current)
        failure = BatchFailure(sequence=sequence, refusal=refusal)
        return BackendFrame(failure=failure).SerializeToString()
