import { grouped } from '../../core/words.js';
import type { Declared } from '../../generated/declared.js';
import type { LabExercise } from '../exercise.js';

type Asks = Declared['squares']['ask'];

const size = (v: Asks['count']) => `${grouped(v.m)}\u00a0×\u00a0${grouped(v.n)}`;
const parity = (v: { parity: string }) => ['odd', 'even', 'any'][Number(v.parity)];
const parityInKorean = (v: { parity: string }) => ['홀수', '짝수', '정수'][Number(v.parity)];

const question = (v: Asks['count']) =>
  `How many squares of ${parity(v)} area have all four corners on the points of this grid of ${size(v)} cells${v.rows === '1' ? '' : `, number ${grouped(v.row)} of the input`}? Tilted ones count too.`;
const questionInKorean = (v: Asks['count']) =>
  `${v.rows === '1' ? '' : `입력의 ${grouped(v.row)}번째인 `}${size(v)}칸 격자에서 네 꼭짓점이 모두 격자점이고 넓이가 ${parityInKorean(v)}인 정사각형은 몇 개일까요? 기울어진 것도 세세요.`;

const method = (v: { L: string }) =>
  `Each square fits snugly in an upright box. For each side of box, such as this one of ${v.L}, multiply the squares in it by the places where it fits.`;
const methodInKorean = (v: { L: string }) =>
  `정사각형마다 꼭 맞는 상자가 하나 있습니다. 한 변이 ${v.L}칸인 이 상자처럼, 크기별로 그 안의 정사각형 수와 놓을 자리 수를 곱해 보세요.`;

const exercise: LabExercise<Asks, Declared['squares']['hint']> = {
  en: {
    asks: {
      count: question,
      formula: (v) => `${question(v)} There are too many to count by hand, so look for a formula.`,
    },
    hints: {
      upright: () => 'That counts only the upright squares. Tilted ones, like this one, count too.',
      parity: (v) =>
        `That counts the squares of every area. A side that goes a across and b up gives the area a² + b²: when is that ${parity(v)}?`,
      lastSize: (v) => `That leaves out the largest squares. A box of side ${grouped(v.L)} still fits.`,
      onePlace: () => 'That counts each shape once. The same square in another place is another square.',
      mirror: () => 'That has only half of the tilted squares. Each has a mirror image in the same box.',
      points: () => 'That is the count for a grid one larger each way. Its size is in cells, not in points.',
      tooFew: (v) => `There are more. ${method(v)}`,
      tooMany: (v) => `There are fewer. ${method(v)}`,
      smallest: (v) => `How much room does the smallest square of ${parity(v)} area need?`,
    },
  },
  ko: {
    asks: {
      count: questionInKorean,
      formula: (v) => `${questionInKorean(v)} 손으로 세기에는 너무 많으니 식을 찾아보세요.`,
    },
    hints: {
      upright: () => '축에 평행한 정사각형만 센 값입니다. 그림처럼 기울어진 정사각형도 세세요.',
      parity: (v) =>
        `넓이를 가리지 않고 모두 센 값입니다. 한 변이 가로 a, 세로 b만큼 가면 넓이는 a² + b²입니다. 언제 ${parityInKorean(v)}일까요?`,
      lastSize: (v) => `가장 큰 정사각형을 빠뜨린 값입니다. 한 변이 ${grouped(v.L)}칸인 상자도 들어갑니다.`,
      onePlace: () => '모양마다 한 번씩만 센 값입니다. 모양이 같아도 자리가 다르면 따로 세세요.',
      mirror: () => '기울어진 정사각형을 절반만 센 값입니다. 같은 상자 안에 좌우를 뒤집은 것도 있습니다.',
      points: () => '가로세로가 한 칸씩 더 큰 격자의 값입니다. 격자의 크기는 점이 아니라 칸의 수입니다.',
      tooFew: (v) => `그보다 많습니다. ${methodInKorean(v)}`,
      tooMany: (v) => `그보다 적습니다. ${methodInKorean(v)}`,
      smallest: (v) => `넓이가 ${parityInKorean(v)}인 가장 작은 정사각형에는 자리가 얼마나 필요할까요?`,
    },
  },
};

export default exercise;
