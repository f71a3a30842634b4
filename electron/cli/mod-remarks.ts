import { placeOf, type Remark } from '../../shared/mod/report.ts';
import { say } from './output.ts';

export function sayRemark(remark: Remark, tell: (message: string) => void = say): void {
  tell(`${remark.severity}: ${placeOf(remark)}: ${remark.message}`);
}
